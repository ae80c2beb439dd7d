"""Replacing an imported pack, looking through it and correcting it, by the owner's routes."""

import pytest

from hostless.clues import Category, Clue
from hostless.errors import Refused
from hostless.library import imported
from hostless.library.keeping.browsing import PAGE_CLUES, browse
from hostless.server.owner import Owner
from tests.server.clue_files import RIVERS, sheet, titles

PACK = "imported/1"


@pytest.fixture
def call(site, tmp_path):
    """The answer, or else the error."""
    headers = {"Authorization": f"Bearer {Owner(tmp_path).key}"}

    async def call(method, path, **options):
        _, answer = await site.request(method, f"/api/{path}", headers=headers, **options)
        return answer.get("error", answer)

    return call


def add(data, *categories):
    with imported.changing(data) as library:
        return library.add("Mine", "Me", categories, archive=False)


def rivers(title):
    return Category(title, tuple(Clue(f"River {n}", river) for n, river in enumerate(RIVERS)))


def responses(page):
    return [each.clue.response for category in page.categories for each in category.clues]


@pytest.mark.slow
async def test_a_new_version_replaces_its_pack_only_when_told_to(call, tmp_path):
    async def send(data, query=""):
        return await call("POST", f"files/import?name=pub.csv&{query}", data=data)

    assert await send(sheet(2), "ask") == {"categories": 2, "finals": 0, "known": 0}
    corrected = sheet(3).replace(b"Nile", b"Rhine", 1)
    (changes,) = (await send(corrected, "ask")).values()
    assert (changes["pack"], changes["changed"], changes["added"]) == (PACK, 1, 5)
    assert changes["first"][0]["differences"] == [
        {"field": "response", "before": "Nile", "after": "Rhine"}
    ]
    assert responses(browse(tmp_path, PACK)) == RIVERS * 2
    with pytest.raises(Refused):
        browse(tmp_path, "imported/2")

    assert (await send(corrected, f"replace={PACK}"))["replaced"] == changes
    assert responses(browse(tmp_path, PACK)) == ["Rhine", *(RIVERS * 3)[1:]]


def test_pages_hold_every_clue_of_their_pack_once(tmp_path):
    add(tmp_path, *map(rivers, titles(30)))
    add(tmp_path, rivers("Another pack's"))
    pages = [browse(tmp_path, PACK)]
    while pages[-1].next:
        pages.append(browse(tmp_path, PACK, after=pages[-1].next))
    assert [len(responses(page)) for page in pages] == [PAGE_CLUES] * 3
    assert [found.title for page in pages for found in page.categories] == titles(30)


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("ÉMILE", ["Zola"]),
        ("volga streams", ["Volga"]),
        ("volga writers", []),
        ('"100%"', ["Zola"]),
        ("hugo", ["Zola"]),
        ("2024-01-16", ["Zola"]),
        ("response", []),
    ],
)
def test_a_search_wants_every_word_in_any_case(tmp_path, search, found):
    clue = Clue('Émile, who gave "100%"', "Zola", choices=("Hugo", "Zola"))
    add(tmp_path, rivers("Streams"), Category("Writers", (clue,), aired="2024-01-16"))
    assert responses(browse(tmp_path, PACK, search)) == found


async def test_a_clue_is_found_and_corrected(call, tmp_path):
    assert (await call("GET", f"library/clues?pack={PACK}"))["code"] == "not_found"
    add(tmp_path, rivers("Streams"))
    (category,) = (await call("GET", f"library/clues?pack={PACK}&search=danube"))["categories"]
    (listed,) = category["clues"]
    place = {"pack": PACK, "category": category["id"], "at": listed["at"], "was": listed["clue"]}

    async def correct(**fields):
        return await call("PUT", "library/clue", json=place | {"clue": listed["clue"] | fields})

    gone = {"name": f"{'0' * 32}.jpg", "kind": "picture"}
    assert "its picture is not on the server" in (await correct(media=gone))["message"]
    assert (await correct(response=" "))["message"] == "Clue 3: the response is empty."
    assert await correct(response=" Rhine ") == {"clue": {"text": "River 2", "response": "Rhine"}}
    assert (await correct(response="Po"))["code"] == "stale"
    assert responses(browse(tmp_path, PACK)) == ["Nile", "Amazon", "Rhine", "Ganges", "Volga"]
    for query in ("", "pack=a&after=x", f"pack=a&after={2**64}", f"pack=a&search={'x' * 201}"):
        assert (await call("GET", f"library/clues?{query}"))["code"] == "malformed"
