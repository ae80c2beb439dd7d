import asyncio
import json
from unittest.mock import AsyncMock

import pytest

from hostless.child import Child
from hostless.server.owner import Owner
from hostless.server.routes.uploads import routes
from hostless.server.routes.uploads.jobs import MOST_BROUGHT
from hostless.store import Store
from tests.server.clients import TIMEOUT, Site
from tests.server.clue_files import AMBIGUOUS, RIVERS, sheet, titles
from tests.server.serving import serving


@pytest.fixture
def owner(site, tmp_path):
    return {"Authorization": f"Bearer {Owner(tmp_path).key}"}


@pytest.fixture
def limits(request, monkeypatch):
    """Ask for it before `site`."""
    monkeypatch.setattr(routes, "ANYONE", routes.ANYONE._replace(**request.param))


@pytest.fixture
def workers(monkeypatch):
    """The processes that read files, as they start."""
    started, spawn = asyncio.Queue(), Child.spawn

    async def watched(module):
        child = await spawn(module)
        if "uploads" in module:
            started.put_nowait(child._process)
        return child

    monkeypatch.setattr(Child, "spawn", watched)
    return started


async def send(site, purpose, data, headers=None, **query):
    query = {"name": "pub.csv"} | query
    path = f"/api/files/{purpose}"
    return await site.request("POST", path, data=data, headers=headers, params=query)


async def packs(site, headers=None):
    return (await site.request("GET", "/api/packs", headers=headers))[1]["packs"]


async def lineup(site, headers=None, **clues):
    _, room = await site.request("POST", "/api/rooms", json={"clues": clues}, headers=headers)
    console = await site.connect(room["code"], role="console", key=room["key"])
    return {entry["title"] for entry in console.view["lineup"]}


def held(data):
    return list(data.glob("uploads/*/*"))


async def test_the_list_of_packs_gives_away_no_category(site):
    listed = await packs(site)
    assert sum(pack["categories"] for pack in listed) >= 300
    assert {tuple(pack) for pack in listed} == {
        ("id", "title", "archive", "categories", "finals", "levels", "years")
    }


async def test_a_preview_counts_shows_the_first_and_keeps_nothing(site, owner, tmp_path):
    before = await packs(site, owner)
    status, preview = await send(
        site, "preview", sheet(7, more=["Short,100,This has no response,"])
    )
    assert (status, preview["categories"], preview["skipped"]) == (200, 7, 1)
    assert [category["title"] for category in preview["first"]] == titles(5)
    assert [clue["response"] for clue in preview["first"][0]["clues"]] == RIVERS
    assert "37" in preview["first_skipped"][0]["where"]
    assert (await packs(site, owner), held(tmp_path)) == (before, [])


async def test_an_ambiguous_file_gives_its_headers_and_is_read_once_they_are_chosen(site):
    status, reply = await send(site, "preview", AMBIGUOUS)
    assert (status, reply["error"]["headers"]) == (400, ["Category", "Left", "Right"])
    assert "--columns" not in reply["error"]["message"]
    _, preview = await send(site, "preview", AMBIGUOUS, columns="category=1,clue=3,response=2")
    assert preview["first"][0]["clues"][0] == {"text": "in 0", "response": "up 0"}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("empty.csv", b""),
        ("cut.xlsx", b"PK\x03\x04" + bytes(50)),
        ("pack.toml", b"format = = 1"),
        ("short.csv", sheet(0, more=["Short,100,This has no response,"])),
    ],
    ids=["empty", "cut", "pack", "short"],
)
async def test_a_bad_file_is_refused_by_its_own_name(site, tmp_path, name, data):
    status, reply = await send(site, "bring", data, name=f"C:\\Quiz\\{name}")
    message = reply["error"]["message"]
    assert (status, message.startswith(name)) == (400, True), message
    assert str(tmp_path) not in message
    assert not held(tmp_path)


async def test_a_brought_file_reaches_one_room_and_not_the_library(site, owner):
    before = await packs(site, owner)
    _, brought = await send(site, "bring", sheet(3))
    assert await lineup(site, **brought) > set(titles(3))
    assert (await site.request("POST", "/api/rooms", json={"clues": brought}))[0] == 404
    assert not await lineup(site) & set(titles(3))
    assert await packs(site, owner) == before


async def test_only_so_many_categories_are_kept_from_all_over_a_long_file(site, tmp_path):
    _, brought = await send(site, "bring", sheet(5 * MOST_BROUGHT))
    async with Store(tmp_path) as store:
        kept = {category.title for category in (await store.brought(brought["brought"])).categories}
    assert len(kept) == MOST_BROUGHT
    assert kept - set(titles(MOST_BROUGHT))


async def test_only_the_owner_imports_and_twice_adds_nothing(site, owner):
    before = await packs(site, owner)
    _, console_key = await site.open_room()
    for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": f"Bearer {console_key}"}):
        assert (await send(site, "import", sheet(14), headers))[0] == 403
    assert await packs(site, owner) == before

    _, added = await send(site, "import", sheet(14), owner)
    assert added == {"categories": 14, "finals": 0, "known": 0}
    (new,) = [pack for pack in await packs(site, owner) if pack not in before]
    assert await lineup(site, owner, packs=[new["id"]]) == set(titles(14))
    _, added = await send(site, "import", sheet(14), owner)
    assert added == {"categories": 0, "finals": 0, "known": 14}


async def test_an_import_that_fails_late_leaves_the_library_as_it_was(site, owner, tmp_path):
    before = await packs(site, owner)
    clues = [
        {"category": title, "value": 100 * row, "clue": f"River {row} of {title}", "response": r}
        for title in titles(2000)
        for row, r in enumerate(RIVERS, 1)
    ]
    status, _ = await send(site, "import", json.dumps(clues)[:-30], owner, name="cut.json")
    assert (status, await packs(site, owner), held(tmp_path)) == (400, before, [])


async def test_progress_comes_before_the_result(site, owner):
    headers = owner | {"Accept": "application/x-ndjson"}
    response = await site.http.post(
        "/api/files/import?name=a.csv", data=sheet(2000), headers=headers
    )
    *progress, added = [json.loads(line) async for line in response.content]
    shares = [line["progress"] for line in progress]
    assert added["categories"] == 2000
    assert shares == sorted(shares)
    assert 0 <= shares[0] <= shares[-1] <= 1


@pytest.mark.parametrize("limits", [{"largest": 1000}], indirect=True)
async def test_the_size_limit_holds_with_or_without_a_length_but_not_for_the_owner(
    limits, site, owner, tmp_path
):
    async def unmeasured():
        yield sheet(9)

    for body in (sheet(9), unmeasured()):
        status, reply = await send(site, "bring", body, owner)
        assert (status, "0.001 MB" in reply["error"]["message"]) == (413, True)
    assert (await send(site, "preview", sheet(9)))[0] == 413
    assert (await send(site, "preview", sheet(9), {"Authorization": "Bearer no"}))[0] == 403
    assert (await send(site, "preview", sheet(9), owner))[0] == 200
    assert not held(tmp_path)


@pytest.mark.parametrize("limits", [{"queue": 1}], indirect=True)
async def test_a_full_queue_turns_away_hosts_but_not_the_owner(limits, site, owner, workers):
    first = asyncio.create_task(send(site, "preview", sheet(1)))
    await asyncio.wait_for(workers.get(), TIMEOUT)
    replies = await asyncio.gather(
        send(site, "preview", sheet(1)), send(site, "preview", sheet(1), owner), first
    )
    assert [status for status, _ in replies] == [503, 200, 200]


@pytest.mark.parametrize("limits", [{"sending_seconds": 0.05, "queue": 1}], indirect=True)
async def test_a_stalled_upload_loses_its_place(limits, site, tmp_path):
    async def stalling():
        yield sheet(1)
        await asyncio.Event().wait()

    for _ in range(2):
        _, reply = await send(site, "bring", stalling())
        assert reply["error"]["code"] == "too_slow"
        assert "to arrive" in reply["error"]["message"]
    assert not held(tmp_path)


@pytest.mark.parametrize("limits", [{"reading_seconds": 0.1}], indirect=True)
async def test_a_slow_reading_is_ended(limits, site, monkeypatch, tmp_path):
    # Started beforehand, or a busy machine would run out of time before there was one to end.
    worker = await Child.spawn("hostless.server.routes.uploads.worker")
    monkeypatch.setattr(Child, "spawn", AsyncMock(return_value=worker))
    _, reply = await send(site, "bring", sheet(5000))
    assert "0.1 seconds to read" in reply["error"]["message"]
    assert worker._process.returncode is not None
    assert not held(tmp_path)


async def test_stopping_the_server_ends_a_reading_and_starting_clears_up(tmp_path, clock, workers):
    left = tmp_path / "uploads" / "owner" / "left"
    left.parent.mkdir(parents=True)
    left.touch()
    async with Site(None) as site:
        async with serving("127.0.0.1", 0, tmp_path, clock) as port:
            assert not left.exists()
            address = f"http://127.0.0.1:{port}/api/files/bring"
            sending = asyncio.create_task(site.request("POST", address, data=sheet(5000)))
            worker = await asyncio.wait_for(workers.get(), TIMEOUT)
            assert held(tmp_path)
        assert (worker.returncode is not None, held(tmp_path)) == (True, [])
        await asyncio.gather(sending, return_exceptions=True)
