"""The owner's packs are listed and dealt only to the owner, until one is opened to guests."""

from contextlib import asynccontextmanager

import pytest

from hostless.room import Clock
from hostless.server.owner import Owner
from hostless.server.policy import Policy
from tests.library.samples import HEADER, category
from tests.server.clients import Site
from tests.server.hosting import begin
from tests.server.serving import serving

CLUB = {"packs": ["folder/club"]}
PASSPHRASE = {"X-Passphrase": "sesame"}


@pytest.fixture(autouse=True)
def club(tmp_path):
    (tmp_path / "clues").mkdir()
    pack = HEADER + "".join(category(f"Club {n}") for n in range(60))
    (tmp_path / "clues/club.toml").write_text(pack, encoding="utf-8")


@pytest.fixture
def owner(tmp_path):
    return {"Authorization": f"Bearer {Owner(tmp_path).key}"}


@asynccontextmanager
async def started(data, passphrase=None):
    async with (
        serving("127.0.0.1", 0, data, Clock(), Policy(passphrase=passphrase)) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        yield site


async def listed(site, headers=None):
    _, listing = await site.request("GET", "/api/packs", headers=headers)
    return "folder/club" in [pack["id"] for pack in listing["packs"]]


async def open_room(site, clues, headers=None):
    body = {"clues": clues, "settings": {"human_host": True}}
    return await site.request("POST", "/api/rooms", json=body, headers=headers)


async def test_a_private_pack_answers_a_guest_as_one_that_does_not_exist(site, owner, tmp_path):
    _, room = await open_room(site, CLUB, owner)
    guests = [{}, {"Authorization": f"Bearer {room['key']}"}, PASSPHRASE]

    async def answers():
        lists = [await site.request("GET", "/api/packs", headers=each) for each in guests]
        rooms = [await open_room(site, CLUB, each) for each in guests]
        return lists, rooms, await open_room(site, CLUB | {"by_owner": True})

    assert await listed(site, owner)
    with_it = await answers()
    (tmp_path / "clues/club.toml").unlink()
    assert with_it == await answers()


async def test_the_owner_opens_a_pack_and_closes_it(site, owner):
    for is_open, status in ((True, 201), (False, 400)):
        wanted = {"pack": "folder/club", "open": is_open}
        await site.request("POST", "/api/library/guests", json=wanted, headers=owner)
        assert (await listed(site), (await open_room(site, CLUB))[0]) == (is_open, status)


async def test_the_passphrase_gives_the_packs_and_cannot_be_guessed_by_listing(tmp_path):
    async with started(tmp_path, "sesame") as site:
        assert (await listed(site), await listed(site, PASSPHRASE)) == (False, True)
        assert (await open_room(site, CLUB, PASSPHRASE))[0] == 201
        guess = {"X-Passphrase": "barley"}
        statuses = [(await site.request("GET", "/api/packs", headers=guess))[0] for _ in range(12)]
        assert (statuses[0], statuses[-1]) == (403, 429)


async def test_an_owners_room_keeps_its_packs_through_a_restart_and_rematches(tmp_path, owner):
    async with started(tmp_path) as site:
        _, room = await open_room(site, CLUB, owner)
    async with started(tmp_path) as site:
        console = await begin(site, room["code"], room["key"])
        titles = set()
        for _ in range(3):
            assert await console.send("end") == {"ok": True}
            while (reply := await console.send("play_again")) != {"ok": True}:
                assert reply["error"]["code"] == "unavailable"  # The deal is on its way.
            lineup = {entry["title"] for entry in console.view["lineup"]}
            titles |= lineup
            assert await console.send("start") == {"ok": True}
    assert titles > lineup
    assert all(title.startswith("Club ") for title in titles)
