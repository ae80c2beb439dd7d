import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from hostless.judge import Room, judge_wager

LEAST, MOST, EVERYTHING = 5, 3600, 3400

SUMS = {
    1200: "twelve hundred|1,200|$1200.00|1.200|12 100|12 hundred|one thousand two hundred|1.2k",
    1000: "a thousand|a grand|800, no, make it 1000|800 no wait a thousand|half of 2000|1 000",
    2000: "two grand|2K|to thousand|a couple grand|I love opera, I'll bet two thousand",
    1550: "fifteen fifty|15 50|$15.50|fifteen hundred and fifty",
    1500: "1.5k|one point five thousand|one and a half grand|a grand and a half",
    2500: "twenty five hundred|twenty-five hundred|2 thousand 5 hundred|2,000 and 500",
    400: "four hundred dollars please|for 100|I'll wager for 100|for hundred|400, not 500",
    200: "to 100|too hundred|I know nothing about opera so 200|I hate opera. 200.",
    100: "a hundred|I'll go for 100|change it to 100",
    600: "I'll wager 600 Mike|um, six, uh, hundred|all right, 600|I have 3000 and I'll bet 600",
    500: "half a grand|on 500|I'll wait your 500"
    "|not all of it, just 500|500 on this one|I don't know, 500",
    1205: "twelve oh five|1205|one two zero five|1205 of my 3400|1205 out of 3400|1205, Alex",
    -500: "-500|-$500|$-500|minus five hundred|negative 500",
    10**6: "a million dollars",
    0: "nothing|zero|$0|I'll bet nothing at all",
    LEAST: "the minimum|five dollars|as little as possible|minimum bet",
    MOST: "the maximum|max|I'll bet the most I can",
    EVERYTHING: "all of it|everything|all in|I'm all in|bet it all|everything I've got, Mike"
    "|true Daily Double|Let's make it a true Daily Double, Mike|through daily double"
    "|two daily double|true deli double|true daily devil|500, actually, all of it"
    "|twelve hundred all of it|1200. All of it.",
    EVERYTHING // 2: "half|half of it|I'll risk half my money",
    EVERYTHING - 1: "all but one dollar|everything minus one",
    None: "|um|all right|that's all|one moment|give me a second|I have two kids|I only have 200"
    "|what's the maximum|I know nothing about opera|oh, a Daily Double|Daily Double!"
    "|500 or 600|800, no, I don't know|800, no, wait|800. No, wait.|500. Or 600."
    "|I don't want to bet everything|he bet 500|12.345678|1200.50"
    "|it was in 1984|this one|half past three|300 Spartans|call me later|I'm down 400",
}


def wager(said, *alternatives, after="", names=("Kate", "Priya")):
    room = Room(after, names)
    return judge_wager(
        said, least=LEAST, most=MOST, everything=EVERYTHING, alternatives=alternatives, room=room
    )


@pytest.mark.parametrize(
    ("said", "amount"), [(said, n) for n, ways in SUMS.items() for said in ways.split("|")]
)
def test_sums(said, amount):
    assert wager(said) == amount


ASKED = "What will you wager, Kate?"
TOLD = "Ann, you have $1,200. What is your wager?"


@pytest.mark.parametrize(
    ("after", "said", "amount"),
    [
        (ASKED, "what will you wager Kate all of it", EVERYTHING),
        (ASKED, "eight five hundred", 500),
        (ASKED, "eight hundred", 800),
        (ASKED, "eight fifty", 850),
        (ASKED, "eight five hundred dollars", 500),
        (ASKED, "Eight dollars, please.", 8),
        ("What will you wager, Ben?", "ten dollars", 10),
        ("What will you wager, Ben?", "ten bucks", 10),
        ("What will you wager, Ben?", "ten thousand", 10_000),
        ("What will you wager, Ben?", "I'll bet ten", 10),
        ("What will you wager, Juan?", "one dollar", 1),
        ("How much do you want to risk, Priya?", "pre ya half", EVERYTHING // 2),
        ("What will you wager, Max?", "Max I'll bet the max", MOST),
        ("That's a Daily Double!", "true Daily Double", EVERYTHING),
        ("What will you wager, Drew?", "true Daily Double", EVERYTHING),
        ("What will you wager, Paul?", "all of it", EVERYTHING),
        (TOLD, "twelve hundred", 1200),
        (TOLD, "twelve hundred dollars what is your wager 500", 500),
        ("You have $1,200.", "I'll bet 1200", 1200),
        ("You can wager up to $3,600.", "1600", 1600),
    ],
)
def test_an_echo_does_not_spoil_a_wager(after, said, amount):
    assert wager(said, after=after, names=("Kate", "Max")) == amount


@pytest.mark.parametrize(
    ("after", "said"),
    [
        (ASKED, "eight"),
        ("What will you wager, Min?", "Min"),
        (TOLD, TOLD),
        (TOLD, "twelve hundred what is your wager"),
        ("You have $1,200.", "one thousand two hundred dollars"),
    ],
)
def test_an_echo_alone_wagers_nothing_even_by_an_alternative(after, said):
    assert wager(said, "800", after=after) is None


@pytest.mark.parametrize(
    "said",
    [
        "500 Max",
        "nice one 500",
        "Turn the music down. 500.",
        "500 good luck",
        "Kate has 2000 I'll bet 500",
        "I'll bet 500 she has 2000",
        "I'll bet 500 is that okay",
    ],
)
def test_remarks_around_a_wager(said):
    assert wager(said, names=("Kate", "Max")) == 500


@pytest.mark.parametrize(
    "said",
    ["come on Max", "you should bet it all", "is that all", "room 101", "500 go on bet it all"],
)
def test_talk_and_two_different_offers_wager_nothing(said):
    assert wager(said, names=("Max",)) is None


def test_an_alternative_counts_only_when_the_words_name_no_sum():
    assert wager("shelf undread", "elf", "twelve hundred") == 1200
    assert wager("9000", "900") == 9000
    assert wager("nothing", "900") == 0
    assert wager("800, no, wait", "800") is None


def test_a_text_too_long_to_be_said_is_not_cut_short_into_a_sum():
    assert wager("1" * 100_000) is None
    assert wager("500 " + "um " * 200 + "no, 600") is None


@settings(derandomize=True, deadline=None)
@given(st.integers(-99_999, 999_999))
def test_any_amount_in_words_or_figures(amount):
    for said in (num2words(amount), f"${amount:,}", f"I'll wager {num2words(amount)} dollars"):
        assert wager(said) == amount


@settings(derandomize=True, deadline=None)
@given(
    st.text()
    | st.lists(st.sampled_from(["1", "00", "point", "and", "oh", "minus", "k", "half", "of"])).map(
        " ".join
    )
)
def test_any_text_gives_a_whole_sum_or_none(said):
    assert type(wager(said)) in (int, type(None))
