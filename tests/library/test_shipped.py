import re
from collections import Counter

import pytest

from hostless import folders
from hostless.library.pack import read_pack

PACKS = [read_pack(path) for path in sorted(folders.CLUES.glob("*.toml"))]
CATEGORIES = [category for pack in PACKS for category in pack.categories]
CLUES = [clue for category in CATEGORIES for clue in category.clues]


def plain(text):
    """Whole words between spaces, without case, articles or plural endings."""
    words = re.findall(r"\w+", text.casefold())
    return f" {' '.join(w.removesuffix('s') for w in words if w not in ('a', 'an', 'the'))} "


def test_forty_categories_ship_credited_to_a_model():
    assert len(CATEGORIES) == 40
    assert all("Model-written" in pack.credit for pack in PACKS)


@pytest.mark.parametrize(
    "texts",
    [[c.title for c in CATEGORIES], [c.text for c in CLUES], [c.response for c in CLUES]],
    ids=["title", "clue", "response"],
)
def test_nothing_repeats(texts):
    assert [text for text, count in Counter(map(plain, texts)).items() if count > 1] == []


def test_clues_are_short_statements():
    assert [c.text for c in CLUES if len(c.text.split()) > 22 or not c.text.endswith(".")] == []


@pytest.mark.parametrize("category", CATEGORIES, ids=lambda category: category.title)
def test_a_category_gives_away_none_of_its_responses(category):
    read_out = plain(" ".join([category.title, category.note, *(c.text for c in category.clues)]))
    forms = [form for clue in category.clues for form in (clue.response, *clue.accept)]
    assert [form for form in forms if plain(form) in read_out] == []
