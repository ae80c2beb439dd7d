"""A database of each released version, as that release wrote it, opens whole. Never remake one."""

import gzip
from contextlib import closing
from pathlib import Path

import pytest

from hostless import database
from hostless.clues import Order, Selection
from hostless.library import Library, imported
from hostless.store import Store, schema
from tests.show.table import Table
from tests.views import sent

SAMPLES = Path(__file__).with_name("samples")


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
    pack = library.packs()[-1]
    assert (pack.label.title, pack.label.archive, pack.years) == ("Old Nights", True, (1995, 1995))
    dealt = library.deal(
        Order("seed", 0, (2, 2, 2), Selection(packs=(pack.label.id,), by_owner=True))
    )
    assert sorted(category.title for category in dealt) == ["Made 0", "Made 1", "Made 2"]
    assert dealt[0].clues[4].response == "Response 4"
    assert [c.title for c in dealt if c.exact] == (["Made 1"] if version > 1 else [])
    with imported.changing(tmp_path) as packs:
        assert packs.add("Again", "", dealt, archive=None, known=frozenset()).known == 3
    library.close()


def test_the_first_library_is_marked_as_newer_and_keeps_every_row(tmp_path):
    unpack(imported, 1, tmp_path)
    with (
        closing(database.connect(tmp_path / imported.FILE, imported.SCHEMA)) as new,
        closing(database.read_only(tmp_path / f"{imported.FILE}.v1")) as old,
    ):
        assert list(new.iterdump()) == list(old.iterdump())
    first = imported.SCHEMA._replace(migrations=imported.SCHEMA.migrations[:1])
    with pytest.raises(database.StoreError, match="newer Hostless"):
        database.connect(tmp_path / imported.FILE, first)
