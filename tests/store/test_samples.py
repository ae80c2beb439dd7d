"""Each version of a database or pack opens whole, as its release wrote it. Never remake one."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hostless import database, leagues
from hostless.clues import Category, Clue, Media, Order, Selection
from hostless.layout import FINAL_ROUND
from hostless.library import Library, Stats, imported
from hostless.library.packs import pack
from hostless.room import keys
from hostless.store import Store, schema
from hostless.structs import replace
from tests.show.table import Table
from tests.views import sent

SAMPLES = Path(__file__).with_name("samples")
TUNE = Media("0123456789abcdef0123456789abcdef-900.mp3", "sound", 900)
UNEVEN = Category(
    "Uneven",
    (
        Clue("Ice floats.", "True", choices=("True", "False"), value=100),
        Clue("This tune.", "Taps", media=TUNE, row=2, daily_double=True),
        Clue("Seen here.", "Oslo", lacks_media=True),
    ),
    round=3,
    year=1995,
    aired="1995-01-16",
    show="12",
)


def unpack(of, version, data):
    sample = SAMPLES / of.FILE.replace(".db", f"-{version}.db.gz")
    (data / of.FILE).write_bytes(gzip.decompress(sample.read_bytes()))


def carried_on(show):
    table = Table(0)
    table.show = show
    table.restart(60_000)
    return table


@pytest.mark.parametrize("version", schema.SCHEMA.versions)
async def test_matches_open_and_play_on(tmp_path, version):
    unpack(schema, version, tmp_path)
    async with Store(tmp_path) as store:
        facts = await store.facts("DNNN", "dnnn")
        standings = sent.for_standings("DNNN", "dnnn", facts)
        scores = {row["player"]: row["score"] for row in standings["rows"]}
        assert (standings["game"], standings["winners"]) == ("rumble", ["p2"])
        assert scores == {"p1": 3000, "p2": 3300, "p3": 2700}
        assert [entry["player"] for entry in sent.for_history(facts)["log"]] == ["p1", "p2"]
        assert (await store.latest("DNNN")).stage.winners == ("p2",)
        assert await store.photo("abc123") == b"a picture"

        unfinished = await store.unfinished(before=float("inf"))
        assert sorted(unfinished) == ["CLSS", "LVVV"]
        for code in unfinished:
            table = carried_on(await store.latest(code))
            expected = scores if code == "LVVV" else {"p1": 200, "p2": 400, "p3": 0}
            assert table.show.game.ring == expected
            table.until(table.now + 3_600_000)
            assert table.stage == "over"
            await store.commit(table.show, table.facts, table.now)
        assert await store.unfinished(before=float("inf")) == []


async def test_a_league_opens_with_its_seasons_merges_and_browsers(tmp_path):
    unpack(schema, 3, tmp_path)
    async with Store(tmp_path) as store:
        [code] = await store.league_codes()
        league = await store.league(code)
        assert (await store.find_league(code)).key_digest == keys.digest("organiser")
        browsers = await store.played_as(code, keys.digest("browser"))
        assert len(await store.played_in(code)) == 1
    assert [(each.name, each.best) for each in league.seasons] == [
        ("Season 1", None),
        ("Spring", 3),
    ]
    first, *others = leagues.league_page(league, "1").table
    assert (first.name, first.wins, len(others)) == ("Name p2", 1, 2)
    assert browsers == {first.person: True}


async def test_facts_of_format_2_open_with_the_bench(tmp_path):
    sample = SAMPLES / "facts-2.db.gz"
    (tmp_path / schema.FILE).write_bytes(gzip.decompress(sample.read_bytes()))
    async with Store(tmp_path) as store:
        facts = await store.facts("ROOM", "match")
    table = sent.for_standings("ROOM", "match", facts)["bench"]
    assert [(row["player"], row["score"]) for row in table] == [("p2", 100), ("p5", 0)]
    counted, thrown_out = sent.for_history(facts)["log"]
    assert (counted["bench"], "bench" in thrown_out) == ({"p2": True, "p5": False}, False)


@pytest.mark.parametrize("module", [schema, imported])
def test_a_new_database_has_the_tables_of_an_old_one_brought_up_to_date(tmp_path, module):
    def layout(path):
        with closing(database.connect(path, module.SCHEMA)) as db:
            objects = sorted(db.execute("SELECT type, name FROM sqlite_master"))
            return [(o, db.execute(f"PRAGMA {o[0]}_xinfo({o[1]})").fetchall()) for o in objects]

    unpack(module, module.SCHEMA.first, tmp_path)
    assert layout(tmp_path / "new.db") == layout(tmp_path / module.FILE)


@pytest.mark.parametrize("version", imported.SCHEMA.versions)
def test_imported_packs_open_and_deal(tmp_path, version):
    unpack(imported, version, tmp_path)
    library = Library.open(tmp_path)
    old = next(each for each in library.packs() if each.label.title == "Old Nights")
    assert (old.label.archive, old.years) == (True, (1995, 1995))
    dealt = library.deal(
        Order("seed", 0, (2, 2, 2), Selection(packs=(old.label.id,), by_owner=True))
    )
    assert sorted(category.title for category in dealt) == ["Made 0", "Made 1", "Made 2"]
    assert dealt[0].clues[4].response == "Response 4"
    assert [c.title for c in dealt if c.exact] == (["Made 1"] if version > 1 else [])
    with imported.changing(tmp_path) as packs:
        assert packs.keys() >= {category.key for category in dealt}
    if version > 2:
        assert library.episode("12", by_owner=True)[0].rounds == ((replace(UNEVEN, round=1),),)
    if version > 3:
        hard = Selection(packs=("imported/3",), by_owner=True, levels=("hard",))
        assert library.deal(Order("seed", 0, (1,), hard))[0].title == "Steep"
    library.close()


def with_a_final(data, version):
    """Add a final to an old sample, in the words that its release used."""
    unpack(imported, version, data)
    body = r'{"title":"Seas","clues":[{"text":"\"round\":3","response":"Dead"}],"round":3}'
    final = Category("Seas", (Clue('"round":3', "Dead"),), round=FINAL_ROUND)
    with closing(sqlite3.connect(data / imported.FILE)) as db, db:
        db.execute("INSERT INTO shelves VALUES (2, 1, 3, NULL, 1)")
        db.execute("INSERT INTO categories VALUES (2, 0, ?, 'Seas', ?)", [final.key, body])
    return final


def assert_whole(data, final):
    only = Selection(packs=("imported/1",), by_owner=True)
    with closing(Library.open(data)) as library:
        assert library.packs()[-1].stats == Stats(3, 15, 1)
        assert library.deal(Order("seed", 0, (FINAL_ROUND,), only)) == (final,)
        assert len(list(library.categories("imported/1"))) == 4


@pytest.mark.parametrize("version", [1, 2])
def test_a_migration_that_is_cut_off_loses_nothing(tmp_path, version):
    final = with_a_final(tmp_path, version)
    *earlier, last = imported.SCHEMA.migrations
    cut = imported.SCHEMA._replace(migrations=(*earlier, f"{last} SELECT the_power_fails();"))
    with pytest.raises(sqlite3.OperationalError):
        database.connect(tmp_path / imported.FILE, cut)
    assert_whole(tmp_path, final)


def test_the_first_library_keeps_its_finals_and_is_marked_as_newer(tmp_path):
    assert_whole(tmp_path, with_a_final(tmp_path, 1))
    first = imported.SCHEMA._replace(migrations=imported.SCHEMA.migrations[:1])
    with pytest.raises(database.StoreError, match="newer Hostless"):
        database.connect(tmp_path / imported.FILE, first)


@pytest.mark.parametrize("version", range(1, pack.FORMAT + 1))
def test_packs_open(version):
    read = pack.read_pack(SAMPLES / f"pack-{version}.toml")
    assert (read.title, read.categories[0].key) == ("Old Nights", "0dd14ff18671ff82")
    assert (read.categories[0].round, read.categories[0].clues[4].accept) == (2, ("Four",))
    assert read.finals == (Category("Seas", (Clue("Salty.", "Dead"),), round=FINAL_ROUND),)
    assert read.categories[1:] == ((UNEVEN,) if version > 1 else ())
    assert read.categories[0].level == ("hard" if version > 2 else "standard")
