import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hostless.speech import spoken


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Rivers for $300.", "Rivers for three hundred dollars."),
        ("$1, $1,250 or $0", "one dollar, one thousand two hundred fifty dollars or zero dollars"),
        ("$4.05 and $0.01", "four dollars and five cents and one cent"),
        ("£3.25 billion", "three point two five billion pounds"),
        ("€7M, $5 bills", "seven million euros, five dollars bills"),
        ("down to -$200", "down to minus two hundred dollars"),
        ("R&B", "R and B"),
        ("Gone with the ___.", "Gone with the blank."),
        ("____", "blank"),
        ("quiz_kid", "quiz kid"),
        ("IT CAME FOR US, for $100", "it came for us, for one hundred dollars"),
        ("WHO\u2019S ON U.S. TV", "who's on U.S. TV"),
        ("LOUIS XIV & CAFÉS", "louis XIV and cafés"),
        ("The US joined NATO", "The US joined NATO"),
        ("Say [[hɛloʊ]] now", "Say hɛloʊ now"),
        ("one\x00two\r\nth\u00adree\x01\ud800", "one two three"),
        ("", ""),
        ("... [[ ]] 🎉", ""),
    ],
)
def test_text_is_said_as_a_host_would(text, words):
    assert spoken(text) == words


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("[]\u200d\x01$€.,-_&019kMA "))
def test_no_text_reaches_the_voice_as_phonemes_or_commands(text):
    words = spoken(text)
    assert words.isprintable()
    assert not set(words) & set("[]&_")
