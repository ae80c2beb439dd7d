"""The owner's routes."""

import asyncio
import stat

import msgspec
import pytest

from hostless.clues import Category, Clue
from hostless.errors import UserError
from hostless.library import imported
from hostless.server.owner import FILE, Owner
from hostless.server.routes.library import LibraryRoutes
from hostless.server.routes.writing import WritingRoutes
from tests.cli.clues.test_suggestions import play
from tests.library.samples import clue_in
from tests.show.table import MUMBLE

TREES = ("oak", "ash", "elm", "yew", "fir")
AWKWARD = '<b>"x"</b> \\n \'\'\' """ {text} [[finals]] # =1+1 é 🌳'


def trees(title="Trees", **first):
    clues = [{"text": f"Tree number {n}.", "response": tree} for n, tree in enumerate(TREES)]
    return {"title": title, "clues": [clues[0] | first, *clues[1:]]}


def final(title="Oceans"):
    return {"title": title, "clues": [{"text": "The deepest.", "response": "Pacific"}], "round": 3}


def import_pack(data, category):
    with imported.changing(data) as stored:
        stored.add("Mine", "Me", [category], archive=False)


@pytest.fixture
def ask(site, tmp_path):
    """The answer, or else the error."""
    headers = {"Authorization": f"Bearer {Owner(tmp_path).key}"}

    async def ask(method, path, **body):
        path = f"/api/library/{path}"
        _, answer = await site.request(method, path, headers=headers, json=body or None)
        return answer.get("error", answer)

    return ask


async def written(ask):
    return [each["category"] for each in (await ask("GET", "written"))["written"]]


def test_the_key_is_made_once_and_kept_from_other_users(tmp_path):
    key = Owner(tmp_path / "one").key
    assert key == Owner(tmp_path / "one").key != Owner(tmp_path / "two").key
    (path,) = (tmp_path / "one").iterdir()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_text(f"{key}\r\n", encoding="utf-8-sig")
    assert Owner(tmp_path / "one").key == key


@pytest.mark.parametrize(
    ("content", "why"), [(b"\n", "empty"), (b"short", "damaged"), (b"\xff\0" * 20, "damaged")]
)
def test_a_bad_key_file_is_explained_and_left_alone(tmp_path, content, why):
    (tmp_path / FILE).write_bytes(content)
    with pytest.raises(UserError, match=f"{FILE}, is {why}. Delete the file"):
        Owner(tmp_path)
    assert (tmp_path / FILE).read_bytes() == content


async def test_every_route_wants_the_key_even_from_this_machine(site, tmp_path):
    owner = Owner(tmp_path)
    routes = LibraryRoutes(tmp_path, owner, None, False).routes()
    routes = [route for route in routes if route.path != "/api/packs"]
    routes += WritingRoutes(tmp_path, owner, None, None).routes()
    _, console_key = await site.open_room()
    offers = ("", "Bearer ", "Bearer é", f"Bearer {owner.key[:-1]}", f"Bearer {console_key}")
    assert routes
    for route in routes:
        path = route.path.format(id="1", origin="imported", name="1")
        for headers in ({}, *({"Authorization": offer} for offer in offers)):
            body = {"category": trees()}
            status, answer = await site.request(route.method, path, headers=headers, json=body)
            assert (status, answer["error"]["code"]) == (403, "bad_key"), route
    assert not (tmp_path / "clues").exists()


async def test_what_is_written_can_be_changed_and_deleted(ask, tmp_path):
    path = tmp_path / "clues/written.toml"
    first = await ask("POST", "written", category=trees("  Tall \n trees"))
    assert await ask("POST", "written", category=trees("Tall trees")) == first
    await ask("POST", "written", category=final())
    await ask("POST", "written", category=trees("Others"))
    path.write_text(f"# My note.\n{path.read_text()}")

    changed = trees(accept=["Quercus"], prompt=["tree"], reject=["cork"]) | {"round": 2}
    second = await ask("PUT", f"written/{first['id']}", category=changed)
    assert await written(ask) == [changed, trees("Others"), final()]
    await ask("PUT", f"written/{second['id']}", category=final("Seas"))
    assert await written(ask) == [trees("Others"), final(), final("Seas")]
    assert path.read_text().startswith("# My note.")
    (pack,) = [p for p in (await ask("GET", "packs"))["packs"] if p["label"]["origin"] == "folder"]
    assert (pack["label"]["id"], pack["stats"]["finals"]) == ("folder/written", 2)

    for each in (await ask("GET", "written"))["written"]:
        assert await ask("DELETE", f"written/{each['id']}") == {}
    assert list(path.parent.iterdir()) == []


async def test_two_tabs_lose_nothing_of_each_others(ask):
    titles = [f"Trees {n}" for n in range(6)]
    saved = await asyncio.gather(*(ask("POST", "written", category=trees(t)) for t in titles))
    address, ours = f"written/{saved[0]['id']}", trees(titles[0], accept=["ours"])
    await ask("PUT", address, category=ours)
    theirs = trees(titles[0], accept=["theirs"])
    assert (await ask("PUT", address, category=theirs))["code"] == "stale"
    assert (await ask("DELETE", address))["code"] == "stale"
    assert "already have" in (await ask("POST", "written", category=theirs))["message"]
    kept = sorted(await written(ask), key=lambda category: category["title"])
    assert kept == [ours, *map(trees, titles[1:])]


async def test_text_stays_text(ask):
    category = trees(AWKWARD, text=AWKWARD, response=AWKWARD, accept=[AWKWARD]) | {"note": AWKWARD}
    await ask("POST", "written", category=category)
    assert await written(ask) == [category]


async def test_what_the_reader_refuses_is_explained_and_changes_nothing(ask, tmp_path):
    await ask("POST", "written", category=trees("Kept"))
    path = tmp_path / "clues/written.toml"
    before = path.read_bytes()
    for category, why in [
        (trees(" "), "This category: the title is empty."),
        (trees("A (b): c", response=""), "Clue 1: the response is empty."),
        (trees(text="x" * 401), "Clue 1: the clue has 401 characters; the limit is 400."),
        (trees(text="a\0b"), "control character"),
        (trees(accept=list("abcdefghijklmnopqrstu")), "“Also accept” has 21 entries"),
        (trees(accept=['"' * 120] * 20), "written.toml: line"),
        (trees() | {"clues": []}, "needs 1 to 10 clues and has 0"),
        (trees() | {"round": 3}, "needs 1 clue and has 5"),
        (trees() | {"round": 9}, "'round'"),
        (final("x" * 61), "This final: the title has 61 characters"),
        (trees(text=7), "Expected `str`"),
        (trees(text="x" * 300_000), "The limit is 256 KB"),
    ]:
        assert why in (await ask("POST", "written", category=category))["message"]
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])

    path.write_bytes(before + b"half an ed")
    assert "not valid TOML" in (await ask("POST", "written", category=trees()))["message"]
    assert path.read_bytes() == before + b"half an ed"


async def test_an_unfinished_category_can_be_tried(ask):
    draft = trees("", text="An oak.", prompt=["hardwood"])
    draft["clues"][1:] = [{"text": "", "response": ""}] * 4
    found = await ask("POST", "giveaways", category=draft)
    assert found == {"giveaways": [{"row": 0, "form": "oak", "place": 0}]}
    for words, verdict, form in [
        ("what is oak", "correct", "oak"),
        ("hardwood", "prompt", "hardwood"),
        ("um, what is Quercus", "wrong", "Quercus"),
        ("um", "none", ""),
    ]:
        ruling = await ask("POST", "ruling", category=draft, row=0, words=words)
        assert (ruling["verdict"], ruling["form"]) == (verdict, form)
    for via, verdict in [("voice", "again"), ("typed", "wrong")]:
        ruling = await ask("POST", "ruling", category=draft, row=0, words=MUMBLE, via=via)
        assert ruling["verdict"] == verdict
    for row, words in [(5, "oak"), (-1, "oak"), (0, "x" * 301)]:
        refusal = await ask("POST", "ruling", category=draft, row=row, words=words)
        assert refusal["code"] == "malformed"
    assert "no words" in (await ask("POST", "reading", category=draft, row=1))["message"]


async def test_only_an_imported_pack_can_be_removed(ask, tmp_path):
    before = (await ask("GET", "packs"))["packs"]
    import_pack(tmp_path, msgspec.convert(trees(), Category))
    *_, mine = (await ask("GET", "packs"))["packs"]
    assert (
        "no imported pack" in (await ask("DELETE", f"packs/{before[0]['label']['id']}"))["message"]
    )
    assert await ask("DELETE", f"packs/{mine['label']['id']}") == {}
    assert (await ask("GET", "packs"))["packs"] == before


async def test_a_suggestion_is_adopted_into_an_imported_clue(ask, tmp_path):
    category = msgspec.convert(trees(), Category)
    await asyncio.to_thread(play, tmp_path, category, (0, "what is zibbet", 1))
    change = {"clue": "Tree number 0.", "response": "oak", "form": "zibbet"}

    async def standing():
        (suggestion,) = (await ask("GET", "suggestions"))["suggestions"]
        return suggestion["in_library"], suggestion["listed"], suggestion["adopted"]

    assert await standing() == (False, None, False)
    assert "no longer" in (await ask("POST", "adopt", **change, into="accept"))["message"]
    import_pack(tmp_path, category)
    await ask("POST", "adopt", **change, into="accept")
    assert await standing() == (True, "accept", True)
    await ask("POST", "adopt", **change, into="reject")
    assert await standing() == (True, "reject", False)
    assert (
        "120"
        in (await ask("POST", "adopt", **change | {"form": "x" * 121}, into="accept"))["message"]
    )
    assert clue_in(tmp_path, change["clue"]) == Clue(change["clue"], "oak", reject=("zibbet",))


async def test_a_form_is_adopted_into_a_written_final(ask):
    await ask("POST", "written", category=final())
    await ask("POST", "adopt", clue="The deepest.", response="Pacific", form="Calm", into="accept")
    ((clue,),) = [category["clues"] for category in await written(ask)]
    assert clue["accept"] == ["Calm"]


@pytest.mark.parametrize(
    ("response", "form"), [("oak", "Oak"), ("7", "seven"), ("oak or ash", "ash")]
)
async def test_the_response_itself_cannot_be_rejected(ask, response, form):
    category = trees(response=response)
    await ask("POST", "written", category=category)
    change = {"clue": "Tree number 0.", "response": response, "form": form}
    refusal = await ask("POST", "adopt", **change, into="reject")
    assert f"“{form}” is the clue's own response" in refusal["message"]
    assert await written(ask) == [category]


@pytest.mark.slow
async def test_a_response_on_its_own_reject_list_is_not_said_to_be_rejected(ask, tmp_path):
    category = msgspec.convert(trees(reject=["oak"]), Category)
    await asyncio.to_thread(play, tmp_path, category, (0, "what is oak", 1))
    import_pack(tmp_path, category)
    (found,) = (await ask("GET", "suggestions"))["suggestions"]
    assert (found["suggests"], found["is_response"]) == ("reject", True)
    assert (found["listed"], found["adopted"]) == (None, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("form", "into", "why"),
    [
        ("pine", "accept", "another of the clue's choices"),
        ("A", "accept", "another of the clue's choices"),
        ("B", "reject", "the clue's own response"),
        ("Quercus", "accept", ""),
    ],
)
async def test_no_form_is_adopted_that_a_clues_choices_would_overrule(ask, form, into, why):
    category = trees(choices=["pine", "oak", "larch"])
    await ask("POST", "written", category=category)
    answer = await ask("POST", "adopt", clue="Tree number 0.", response="oak", form=form, into=into)
    assert why in answer.get("message", "")
    assert (await written(ask) == [category]) == bool(why)


async def test_an_overruled_wrong_choice_is_marked_as_one(ask, tmp_path):
    category = msgspec.convert(trees(choices=["pine", "oak", "larch"]), Category)
    await asyncio.to_thread(play, tmp_path, category, (0, "pine", 1))
    import_pack(tmp_path, category)
    (found,) = (await ask("GET", "suggestions"))["suggestions"]
    assert (found["suggests"], found["is_wrong_choice"]) == ("accept", True)


@pytest.mark.parametrize("rows", [1, 10])
async def test_a_written_category_has_one_to_ten_clues_with_choices(ask, rows):
    clues = [
        {"text": f"{n} is odd.", "response": "No", "choices": ["Yes", "No"]} for n in range(rows)
    ]
    category = {"title": "Numbers", "clues": clues}
    await ask("POST", "written", category=category)
    assert await written(ask) == [category]


async def test_choices_with_no_right_one_can_be_tried_but_not_saved(ask):
    draft = trees(choices=["ash", "elm"])
    assert await ask("POST", "giveaways", category=draft) == {"giveaways": []}
    assert "Clue 1: “Choices” needs" in (await ask("POST", "written", category=draft))["message"]
