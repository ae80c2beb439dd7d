import csv
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hostless.speech import spoken

ARCHIVE = Path(__file__).parents[4] / "shared" / "clue-files" / "archive"
UNSPEAKABLE = re.compile(r"[^\w .,;:!?'-]|[\d_]")

# Each line is a text, then what is said.
READINGS = """
From 1905 to 2007, then 2019 | From nineteen oh five to two thousand seven, then twenty nineteen
ruled 1837-1901 | ruled eighteen thirty-seven to nineteen oh one
the 1914-18 war | the nineteen fourteen to eighteen war
between 1810-1820 | between eighteen ten and eighteen twenty
the '70s, 1880's and mid-1700s | the seventies, eighteen eighties and mid-seventeen hundreds
class of '09 | class of oh nine
a 12th c. abbey | a twelfth century abbey
c. 480 B.C. Greeks won | circa four eighty B.C Greeks won
in A.D. 410 Rome fell | in A.D four ten Rome fell
Sat., Oct. 3, 1942 | Saturday, October third, nineteen forty-two
on 14 July or 6/6/1944 | on the fourteenth of July or June sixth, nineteen forty-four
at 6:05 p.m. or 9:00 | at six oh five P.M or nine o'clock
$1, $1,250 or $0 | one dollar, one thousand two hundred fifty dollars or zero dollars
$4.05 and $0.01 | four dollars and five cents and one cent
£3.25 billion or €7M | three point two five billion pounds or seven million euros
$20 bills and a $3 hat | twenty dollar bills and a three dollar hat
down to -$200 | down to minus two hundred dollars
$2-$4, or 75¢ | two to four dollars, or seventy-five cents
10-15% or 0.25% | ten to fifteen percent or zero point two five percent
the 23rd and 101st | the twenty-third and one hundred first
2/3 of 4 1/2 lbs. | two thirds of four and a half pounds.
1½ tsp. in 3/4 time | one and a half teaspoons in three four time
a 10 ft. pole, 1 mi. or 80 km/h | a ten foot pole, one mile or eighty kilometers per hour
16mm film, 40 km² | sixteen millimeter film, forty square kilometers
he is 6'2" and she 12'1" | he is six feet two inches and she twelve feet one inch
the film "Apollo 13" won | the film Apollo thirteen won
-5°C at 60° N | minus five degrees Celsius at sixty degrees north
won 4-2, open 24/7 | won four to two, open twenty-four seven
a 747, H2S, a 401(k), 49ers | a seven forty-seven, H two S, a four oh one k, forty-niners
he batted .367 | he batted three sixty-seven
Richard III's horse | Richard the third's horse
Elizabeth I ruled, but I did not | Elizabeth the first ruled, but I did not
Tell Mary I love her | Tell Mary I love her
King Zog II and Pope John XXIII | King Zog the second and Pope John the twenty-third
WWI, Rocky V, Super Bowl XL | World War one, Rocky five, Super Bowl forty
Act III, Scene I | Act three, Scene one
Malcolm X, Planet X, an IV | Malcolm X, Planet X, an I.V
Dr. Who of Elm Dr. in St. Paul | Doctor Who of Elm Drive in Saint Paul
He lived on Main St. It was quiet. | He lived on Main Street. It was quiet.
Gen. Grant vs. Mr. Lee Jr. at Mt. Airy | General Grant versus Mister Lee Junior at Mount Airy
Reno, Nev. and Salem, Mass. are | Reno, Nevada and Salem, Massachusetts are
He said Mass. Then he left. | He said Mass. Then he left.
No. 9, or no? | Number nine, or no?
J. K. Smith of the U.S. Army | J.K Smith of the U.S Army
Chester A. Arthur took vitamin A daily | Chester A-Arthur took vitamin A-daily
the OED, NATO and AT&T | the O.E.D, NATO and A.T and T
IT CAME FOR US | It Came For Us
US STATES | U.S States
LOUIS XIV'S CAFÉS & THE FBI | Louis the fourteenth's Cafés and The F.B.I
Gone with the ___. | Gone with the blank.
____'s ____ ____ | blank's blank blank
wait... no -- yes—ok | wait, no, yes, ok
C# and #2, 1+1=2 | C sharp and number two, one plus one equals two
<i>Emma</i> &amp; \\"Kim\\" | Emma and Kim
(Jo of the Clue Crew reports from Peru.) This city [Laughter] | This city
(I'm a famous chef.) I make this sauce with eggs | I make this sauce with eggs
This gas (the lightest one of all) fills stars | This gas, the lightest one of all, fills stars
(Marie) Curie | Marie Curie
(Capt.) Cook | Captain Cook
Persia (or Iran) | Persia, or Iran
(2 of) oak, ash & elm | two of oak, ash and elm
toad(s)/frog | toads or frog
maize (corn accepted) | maize, or corn
Well played. 3 remain. | Well played. Three remain.
WHO AM I? | Who Am I?
MCMXLVIII in Waco, TX | nineteen forty-eight in Waco, Texas
quiz_kid | quiz kid
Say [[hɛloʊ]] now | Say hɛloʊ now
"""


@pytest.mark.parametrize("line", READINGS.strip().splitlines())
def test_text_is_said_as_a_host_would(line):
    text, words = line.split(" | ")
    assert spoken(text) == words


@pytest.mark.parametrize("text", ["", "... [[ ]] 🎉", "[Applause]", "\x00"])
def test_some_texts_have_nothing_to_say(text):
    assert spoken(text) == ""


def test_invisible_characters_go():
    assert spoken("one\x00two\r\nth\u00adree\x01\ud800") == "one two three"


@pytest.mark.parametrize(
    "text", ["&#91;&#91;a]]", "\uff3b\uff3ba\uff3d\uff3d", "[\u200d[a]]", "[<b>[a]]", "[()[a]]"]
)
def test_no_disguise_gets_brackets_through(text):
    assert spoken(text) == "a"


def test_a_number_too_long_to_name_is_read_by_its_digits():
    assert spoken("7" * 5000).split() == ["seven"] * 5000


PIECES = [
    *"[]()$€.,-_&/:'\"°%#\\ \u200d\x01\u0130\u017f\u212a\u0663½²",
    *["0", "1", "12", "1999", "000", "9" * 20, " ", " ", "th", "s", "k", "I", "XIV", "A", "US"],
    *["St.", "No.", "B.C.", "May ", "Henry ", "ft", "mil", "m", "in.", "&#", ";", "co", "n"],
    *"+*=<>^|!?x≤∑√⁻⁵□\u2212",
    *[" - ", " / ", "...", "sin(", "What is ", " [kah-MOO]", " (say ", "Camus"],
]


@settings(derandomize=True, deadline=None, max_examples=1000)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_becomes_letters_and_pauses(text):
    words = spoken(text)
    assert words.isprintable()
    assert not re.search(r"[][\d&_$%/#\\()]", words)


@pytest.mark.skipif(not ARCHIVE.is_dir(), reason="the archive seasons are not beside the checkout")
@pytest.mark.slow
def test_no_archive_clue_keeps_a_digit_or_a_symbol():
    texts = set()
    for season in ARCHIVE.glob("*.tsv"):
        with season.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                texts |= {row["category"], row["answer"], row["question"]}
    assert texts
    readings = {text: spoken(text) for text in texts}
    assert not [text for text, words in readings.items() if not words or UNSPEAKABLE.search(words)]
