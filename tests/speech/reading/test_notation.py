"""Sums, signs, gaps and pronunciation guides. Each line is a text, then what is said."""

# ruff: noqa: RUF001

import pytest

from hostless.speech import spoken

ARITHMETIC = """
What is 15 - 9? => What is fifteen minus nine?
Work out 100-37 => Work out one hundred minus thirty-seven
20 − 5 => twenty minus five
How much is 42 – 17? => How much is forty-two minus seventeen?
9 - 4 => nine minus four
Sam has 12 - 5 apples left => Sam has twelve minus five apples left
The answer to 50 - 8 => The answer to fifty minus eight
2000 - 1500 = ? => two thousand minus fifteen hundred equals blank
What is 10 - 3 - 2? => What is ten minus three minus two?
7.5 - 2.5 is this => seven point five minus two point five is this
What is 3/4 - 1/4? => What is three quarters minus one quarter?
What is 5 - (-2)? => What is five minus minus two?
9 * 9 => nine times nine
Find 12 × 11 => Find twelve times eleven
8x4 equals this => eight times four equals this
What's 3 X 5? => What's three times five?
Evaluate 2 · 8 => Evaluate two times eight
7 x 8 => seven times eight
What is 81/9? => What is eighty-one divided by nine?
144 / 12 gives you a dozen => one hundred forty-four divided by twelve gives you a dozen
56 ÷ 7 = __ => fifty-six divided by seven equals blank
Compute (2+3)*4 => Compute, two plus three, times four
Expand 3(x-2) => Expand three times, x minus two
Factor x² - 9 => Factor x squared minus nine
Solve 2y-7=11 => Solve two y minus seven equals eleven
If a-b=4, find b-a => If A-minus b equals four, find b minus a
Solve x/3 = 5 => Solve x divided by three equals five
The slope of y = -2x + 1 => The slope of y equals minus two x plus one
What is 5! ? => What is five factorial?
What is 2⁵? => What is two to the power of five?
6 × 10²³ atoms => six times ten to the power of twenty-three atoms
10⁻³ of a liter => ten to the power of minus three of a liter
What is 4^3? => What is four cubed?
What is ∛27? => What is the cube root of twenty-seven?
What is 1/2 + 1/3? => What is one half plus one third?
What is (x+1)(x-1)? => What is, x plus one, times, x minus one?
(a+b)² = c => A-plus b, all squared equals c
f(x) = ax² + bx + c => f of x equals A-x squared plus b x plus c
What is 6!/4!? => What is six factorial divided by four factorial?
What is 2020 - 45? => What is twenty twenty minus forty-five?
What is 2**3? => What is two cubed?
What is 5 kg - 2 kg? => What is five kilograms minus two kilograms?
Simplify 6ab/2a => Simplify six A-b divided by two a
12-5? => twelve minus five?
This number is 9 x 7 => This number is nine times seven
area = length x width => area equals length times width
planet - net = pla => planet minus net equals pla
sqrt(16) + |x| => the square root of sixteen plus the absolute value of x
1 + 2 + ... + 100 => one plus two plus and so on plus one hundred
3 : 4 :: 6 : ? => three to four as six to blank
"""
NOT_ARITHMETIC = """
Italy won 3 - 1 in the final => Italy won three to one in the final
The war of 1914 - 1918 => The war of nineteen fourteen to nineteen eighteen
What is 1939-1945? => What is nineteen thirty-nine to nineteen forty-five?
Bake for 20 - 25 minutes => Bake for twenty to twenty-five minutes
The court ruled 5-4 => The court ruled five to four
A 4x4 truck => A four by four truck
An 8 x 10 photo => An eight by ten photo
a cat and/or dog, either/or, yes/no => a cat and or dog, either or, yes or no
on 12/7/1941 => on December seventh, nineteen forty-one
What is open 24/7? => What is open twenty-four seven?
An X-ray of a T-shirt => An X-ray of a T-shirt
What is 9/11? => What is nine eleven?
What is 3/4? => What is three quarters?
on 3/15 he sold 1/4 of it => on March fifteenth he sold one quarter of it
120/80, a 60/40 split => one hundred twenty over eighty, a sixty forty split
9.8 m/s² => nine point eight meters per second squared
You'll find 5-10 eggs => You'll find five to ten eggs
The Lakers went 69 - 13 that year => The Lakers went sixty-nine to thirteen that year
reigned 44 - 31 B.C. => reigned forty-four to thirty-one B.C.
The board is 8 x 8 => The board is eight by eight
The rug is 9 x 12 ft. => The rug is nine by twelve feet.
a B-52 in 3-D => a B-fifty-two in three-D
His formula - E = mc² - is short => His formula, E equals mc squared, is short
If x = 3 find x squared => If x equals three find x squared
"""
SIGNS = """
True or false: 7≥7 => True or false: seven is greater than or equal to seven
When n <= 10 => When n is less than or equal to ten
Is 4 != 5? => Is four not equal to five?
Is 2<9? => Is two less than nine?
Graph y>3 => Graph y is greater than three
π ≈ 3.14 => pi is approximately equal to three point one four
0 < x < 1 => zero is less than x is less than one
If ∠B is 40° => If angle B is forty degrees
Line m ⊥ line n => Line m is perpendicular to line n
The set A ∪ B => The set A union B
x ∈ S => x is an element of S
Find ∫ x dx => Find the integral of x dx
Cities of >1 million people => Cities of greater than one million people
H₂ + O₂ → water => H two plus O two to water
p<b and c>d => p is less than b and c is greater than d
Is x≠y? => Is x not equal to y?
x ∉ A ∩ B, 5 +/- 2 => x is not an element of A intersection B, five plus or minus two
Na⁺ and type O- blood => Na plus and type O minus blood
"""
GAPS = """
Romeo and […] => Romeo and blank
A stitch in time saves (...) => A stitch in time saves blank
The [ ] of Wrath => The blank of Wrath
The [blank] in the Hat => The blank in the Hat
To kill a [?] is a sin => To kill a blank is a sin
The ??? of Oz => The blank of Oz
Gone with the ----- => Gone with the blank
The ***** of the Opera => The blank of the Opera
2, 4, 8, ?, 32 => two, four, eight, blank, thirty-two
Monday, Tuesday, ? => Monday, Tuesday, blank
5 + ? = 12 => five plus blank equals twelve
□ + 4 = 9 => blank plus four equals nine
Bees make ........ from nectar => Bees make blank from nectar
Hot is to cold as up is to ? => Hot is to cold as up is to blank
1, 1, 2, ..., 5, 8 => one, one, two, blank, five, eight
A {blank} in the hand => A blank in the hand
a ____-____ word => a blank, blank word
Reigned 1837 - ____ => Reigned eighteen thirty-seven to blank
7 x ? = 21 => seven times blank equals twenty-one
"""
NOT_GAPS = """
Who, me? Really?? => Who, me? Really?
Wait... this man was late => Wait, this man was late
M*A*S*H ran for 11 years => MASH ran for eleven years
What is it made of ? => What is it made of?
"""
GUIDES = """
Nietzsche [NEE-chuh] wrote of this prophet => Nee-chuh wrote of this prophet
Worcester (WUSS-ter) is in this state => Wuss-ter is in this state
The poet Yeats (pronounced "yates") was born here => The poet Yates was born here
Albert Camus [kah-MOO] wrote it => Albert Kah-moo wrote it
Eat pho [FUH] in this country => Eat fuh in this country
Ngo Dinh Diem [no din zee-EM] led it => No din zee-em led it
Dvořák's [DVOR-zhahks] ninth => Dvor-zhahks ninth
Szeged /ˈsɛɡɛd/ lies here => Szeged lies here
Van Gogh ["van GO"] cut this off => Van go cut this off
Sun Tzu [soon-DZUH] wrote => Soon-dzuh wrote
Leicester Square [LES-ter] is here => Les-ter Square is here
Bach (BAHK) and Juan [WAHN] ate quinoa (keen-wah) => Bahk and Wahn ate keen-wah
Camus's [kah-MOO] novel => Kah-moo's novel
"""
NOT_GUIDES = """
The union (AFL-CIO) met here => The union A.F.L-C.I.O met here
He [Lincoln] spoke here => He Lincoln spoke here
Her job (part-time) paid little => Her job part-time paid little
This word (pronounced "kernel") is a rank => This word pronounced kernel is a rank
Georgia [GA] and France [FRA] => Georgia G.A and France F.R.A
Ford (pro-NATO) won => Ford pro-NATO won
Name this composer [BAHK] => Name this composer BAHK
"""


def readings(lines):
    cases = [line.split(" => ") for line in lines.strip().splitlines()]
    return pytest.mark.parametrize(("text", "words"), cases)


@readings(ARITHMETIC)
def test_a_sum_is_said_with_its_operators(text, words):
    assert spoken(text) == words


@readings(NOT_ARITHMETIC)
def test_ranges_scores_dates_and_sizes_are_not_sums(text, words):
    assert spoken(text) == words


@readings(SIGNS)
def test_a_mathematical_sign_is_said(text, words):
    assert spoken(text) == words


@readings(GAPS)
def test_a_gap_is_said_however_it_is_written(text, words):
    assert spoken(text) == words


@readings(NOT_GAPS)
def test_ordinary_punctuation_is_no_gap(text, words):
    assert spoken(text) == words


@readings(GUIDES)
def test_a_guide_is_said_in_place_of_its_name(text, words):
    assert spoken(text) == words


@readings(NOT_GUIDES)
def test_other_brackets_replace_nothing(text, words):
    assert spoken(text) == words


def test_a_sum_of_any_length_keeps_its_operators():
    assert spoken(" + ".join("1" * 100)) == " plus ".join(["one"] * 100)
