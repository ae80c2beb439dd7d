"""Playing on with damaged pages in library.db."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from hostless.clues import Order, Selection
from hostless.errors import Refused
from hostless.library import Library, imported
from hostless.room import Clock
from hostless.server.owner import Owner
from tests.lean_server import without_voices
from tests.library.samples import made
from tests.server.clients import Site
from tests.server.serving import serving

PAGE = 4096
REMEDY = "library.db is damaged. Stop the server, then put a backup"


@pytest.fixture
def file(tmp_path):
    with imported.changing(tmp_path) as stored:
        for name in ("Spoilt", "Sound"):
            stored.add(name, "Me", made(100, name), archive=True)
    return tmp_path / imported.FILE


def overwrite(file, pages):
    with file.open("r+b") as opened:
        for page in pages:
            opened.seek(page * PAGE)
            opened.write(b"\xff" * PAGE)


def spoil_a_pack(file):
    raw = file.read_bytes()
    pages = [raw[at : at + PAGE] for at in range(0, len(raw), PAGE)]
    overwrite(
        file, [n for n, page in enumerate(pages) if b"Spoilt 5" in page and b"Sound" not in page]
    )


def spoil_the_list(file):
    overwrite(file, [1])


def spoil_the_header(file):
    overwrite(file, [0])


def order(seed, *packs, start=0):
    return Order(str(seed), start, (0,) * 6, Selection(1, packs, by_owner=True))


def test_whichever_page_is_damaged_every_deal_is_made(file, tmp_path):
    whole = file.read_bytes()
    with closing(Library.open(tmp_path)) as library:
        for page in range(len(whole) // PAGE):
            library.close()
            file.write_bytes(whole)
            overwrite(file, [page])
            library.damage = type(library.damage)(file)
            assert [len(library.deal(order(seed))) for seed in range(5)] == [6] * 5
            assert list(library.categories())
            library.damage.search()
            assert REMEDY in library.damage.advice


@pytest.mark.parametrize("change", ["UPDATE categories SET body = '{'", "DELETE FROM categories"])
def test_damage_met_in_mid_play_costs_only_its_pack(file, tmp_path, caplog, change):
    with closing(Library.open(tmp_path)) as library:
        library.set_open("imported/2", True)  # Only an open pack makes up another's shortfall.
        library.deal(order(0, "imported/1"))
        with closing(sqlite3.connect(file)) as db, db:
            db.execute(f"{change} WHERE shelf = 1")
        dealt = library.deal(order(0, "imported/1", start=6))
        assert all(category.title.startswith("Sound") for category in dealt)
        assert caplog.text.count(REMEDY) == 1
        assert library.damage.advice.endswith("Matches do not deal from “Spoilt”.")
        with pytest.raises(Refused, match="damaged"):
            library.deal(order(0, "imported/1"))


@pytest.mark.parametrize("spoil", [spoil_a_pack, spoil_the_list, spoil_the_header])
async def test_a_server_opens_rooms_and_tells_the_owner_and_the_host(file, tmp_path, spoil, caplog):
    spoil(file)
    before = file.read_bytes()
    owner = {"Authorization": f"Bearer {Owner(tmp_path).key}"}
    with without_voices():
        async with (
            serving("127.0.0.1", 0, tmp_path, Clock()) as port,
            Site(f"http://127.0.0.1:{port}") as site,
        ):
            for _ in range(3):
                assert (await site.request("POST", "/api/rooms", headers=owner))[0] == 201
            _, listing = await site.request("GET", "/api/library/packs", headers=owner)
            only = {"clues": {"packs": ["imported/1"]}}
            _, answer = await site.request("POST", "/api/rooms", headers=owner, json=only)
            _, to_a_guest = await site.request("POST", "/api/rooms", json=only)
    assert "no pack called" in to_a_guest["error"]["message"]
    assert REMEDY in listing["damage"]
    assert REMEDY in caplog.text
    assert "damaged" in answer["error"]["message"]
    assert file.read_bytes() == before


async def test_a_room_whose_only_pack_is_damaged_in_mid_play_is_told(file, tmp_path):
    owner = {"Authorization": f"Bearer {Owner(tmp_path).key}"}
    only = {"clues": {"packs": ["imported/1"]}}
    with without_voices():
        async with (
            serving("127.0.0.1", 0, tmp_path, Clock()) as port,
            Site(f"http://127.0.0.1:{port}") as site,
        ):
            _, room = await site.request("POST", "/api/rooms", headers=owner, json=only)
            spoil_a_pack(file)
            await site.request("GET", "/api/library/packs", headers=owner)
            player = await site.player(room["code"], "Ann")
            assert "chosen clues are damaged" in player.view["room"]["notice"]


@pytest.mark.slow
@pytest.mark.parametrize("spoil", [spoil_a_pack, spoil_the_list, spoil_the_header])
@pytest.mark.parametrize(
    ("command", "status"), [("packs", 0), ("stats", 0), ("export", 1), ("remove imported/1", 1)]
)
def test_the_commands_give_the_remedy(file, tmp_path, spoil, command, status):
    spoil(file)
    words = [sys.executable, "-m", "hostless", "clues", *command.split(), "--data", tmp_path]
    result = subprocess.run(words, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (result.returncode, result.stderr.count(REMEDY)) == (status, 1)
