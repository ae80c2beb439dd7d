import re
from collections import Counter

import pytest

from hostless import folders
from hostless.judge.answers.response import forms
from hostless.judge.english.words import ARTICLES, split, without
from hostless.library.packs.giveaways import given_away
from hostless.library.packs.pack import read_pack
from hostless.speech.reading import spoken

PACKS = [read_pack(path) for path in sorted(folders.CLUES.glob("*.toml"))]
CATEGORIES = [category for pack in PACKS for category in pack.everything]
CLUES = [clue for category in CATEGORIES for clue in category.clues]

# Children know few things, so their responses are compared only with one another.
FOR_CHILDREN = [clue for c in CATEGORIES if c.level == "children" for clue in c.clues]
FOR_ADULTS = [clue for c in CATEGORIES if c.level != "children" for clue in c.clues]

# The second of each pair accepts the first, yet the two are different things.
NAMESAKES = {
    ("Alaska", "baked Alaska"),
    ("Geneva", "Lake Geneva"),
    ("Link", "the lynx"),
    ("Python", "Monty Python"),
    ("Stockholm", "Stockholm syndrome"),
    ("a Panama", "the Panama Canal"),
    ("a birdie", "a shuttlecock"),
    ("a tutu", "Desmond Tutu"),
    ("cicadas", "the grasshopper"),
    ("cricket", "the grasshopper"),
    ("macaroni", "spaghetti"),
    ("the butterfly", "Madame Butterfly"),
    ("wood", "Tiger Woods"),
}


def plain(words):
    """Without articles or plural endings."""
    return " ".join(word.removesuffix("s") for word in without(words, ARTICLES))


def ways_to_say(*written):
    read = [form for text in written for form in forms(text)]
    return {plain(words) for form in read for words in (form.words, form.full)}


def reads_cleanly(text):
    return re.fullmatch(r"(?=.*\w)(?:[^\W\d_]|[ .,;:!?'-])+", spoken(text))


def test_enough_ships_credited_to_a_model():
    assert sum(len(pack.categories) for pack in PACKS) >= 300
    assert sum(len(pack.finals) for pack in PACKS) >= 60
    assert [pack.title for pack in PACKS if "Model-written" not in pack.credit] == []


@pytest.mark.parametrize(
    "texts",
    [
        [c.title for c in CATEGORIES],
        [c.text for c in CLUES],
        [c.response for c in FOR_ADULTS],
        [c.response for c in FOR_CHILDREN],
    ],
    ids=["title", "clue", "response", "children's response"],
)
def test_nothing_repeats(texts):
    counts = Counter(plain(split(text)) for text in texts)
    assert [text for text, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(
    ("clues", "namesakes"),
    [(FOR_ADULTS, NAMESAKES), (FOR_CHILDREN, set())],
    ids=["adults", "children"],
)
def test_no_response_repeats_under_another_form(clues, namesakes):
    assert clues
    responses = {way: clue.response for clue in clues for way in ways_to_say(clue.response)}
    shared = {
        (responses[way], clue.response)
        for clue in clues
        for way in ways_to_say(clue.response, *clue.accept)
        if responses.get(way, clue.response) != clue.response
    }
    assert shared == namesakes


def test_no_category_gives_a_response_away():
    assert [(c.title, giveaway) for c in CATEGORIES for giveaway in given_away(c)] == []


def test_clues_are_short_statements():
    assert [c.text for c in CLUES if len(c.text.split()) > 22 or not c.text.endswith(".")] == []


def test_everything_read_aloud_comes_out_as_words():
    texts = [text for c in CATEGORIES for text in (c.title, c.note) if text]
    texts += [text for c in CLUES for text in (c.text, c.response)]
    assert [(text, spoken(text)) for text in texts if not reads_cleanly(text)] == []
