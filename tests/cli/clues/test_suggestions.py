import asyncio
import json
import subprocess
import sys

import pytest

from hostless import folders
from hostless.judge import Verdict, judge_answer
from hostless.library import Library
from hostless.protocol import messages as m
from hostless.store import Store
from tests.library.samples import clue_in
from tests.show.table import Table

pytestmark = pytest.mark.slow

TREES = ("oak", "ash", "elm", "yew", "fir")
CLUES = [f'{{ text = "Tree  number {n}", response = "{tree}" }}' for n, tree in enumerate(TREES)]
PACK = f"""# Keep this note.
format = 1
title = "Ours"
credit = "Us"

[[categories]]
title = "Trees"
clues = [{", ".join(CLUES)}]
"""


def hostless(data, *arguments):
    command = [sys.executable, "-m", "hostless", "clues", *arguments, "--data", data]
    return subprocess.run(command, capture_output=True, text=True)


def listed(data):
    return json.loads(hostless(data, "suggestions", "--json").stdout)["suggestions"]


def play(data, category, *answers):
    """Store a match in which each clue in turn gets these words and this many reversals."""
    table = Table(make_clue=lambda position, row: category.clues[row]).start()
    for column, (row, words, reversals) in enumerate(answers):
        table.pick((column, row))
        table.answer(table.ring[0], words)
        for _ in range(reversals):
            table.console(m.Reverse(table.show.ruling.id))

    async def save():
        async with Store(data) as store:
            await store.commit(table.show, table.facts, table.now)

    asyncio.run(save())


def categories(data):
    return [each for each in Library.open(data).categories() if not each.is_final]


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "clues/ours.toml"
    path.parent.mkdir()
    path.write_text(PACK, encoding="utf-16")
    return path


def test_reversals_are_listed_and_change_a_pack_only_when_adopted(tmp_path, pack):
    trees = next(category for category in categories(tmp_path) if category.title == "Trees")
    play(
        tmp_path,
        trees,
        (1, "ash", 1),
        (0, "what is Zibbet", 1),
        (0, "um zibbet", 1),
        (2, "elm", 0),
        (3, "yew", 2),
    )
    twice, once = listed(tmp_path)
    assert (twice["form"], twice["suggests"], twice["times"]) == ("Zibbet", "accept", 2)
    assert (once["form"], once["suggests"], once["adopted"]) == ("ash", "reject", False)
    assert pack.read_text(encoding="utf-16") == PACK

    assert hostless(tmp_path, "adopt", twice["id"]).returncode == 0
    oak = clue_in(tmp_path, "Tree number 0")
    assert judge_answer(oak, "what is zibbet").verdict is Verdict.CORRECT
    assert pack.read_text(encoding="utf-8").startswith("# Keep this note.")
    assert [suggestion["adopted"] for suggestion in listed(tmp_path)] == [True, False]

    hostless(tmp_path, "adopt", twice["id"], "--reject")
    oak = clue_in(tmp_path, "Tree number 0")
    assert (oak.accept, oak.reject) == ((), ("Zibbet",))


def test_a_shipped_clue_is_adopted_into_a_copy_that_replaces_it(tmp_path):
    shipped = {path: path.read_bytes() for path in folders.CLUES.iterdir()}
    before = categories(tmp_path)
    play(tmp_path, before[0], (0, 'zibbet "x"', 1), (1, "wozzle", 1))
    for suggestion in listed(tmp_path):
        assert hostless(tmp_path, "adopt", suggestion["id"]).returncode == 0
    after = categories(tmp_path)
    assert after[1:] == before[1:]
    assert "zibbet" in after[0].clues[0].accept[-1]
    assert after[0].clues[1].accept[-1] == "wozzle"
    assert shipped == {path: path.read_bytes() for path in folders.CLUES.iterdir()}


def test_what_cannot_be_adopted_is_explained_and_leaves_the_pack_alone(tmp_path, pack):
    trees = next(category for category in categories(tmp_path) if category.title == "Trees")
    play(tmp_path, trees, (0, "zibbet", 1))
    (suggestion,) = listed(tmp_path)
    for arguments, why in [
        (["nothing"], "no suggestion"),
        ([suggestion["id"], "--form", " "], "--form"),
        ([suggestion["id"], "--form", "x" * 200], "120"),
    ]:
        done = hostless(tmp_path, "adopt", *arguments)
        assert (done.returncode, why in done.stderr) == (1, True), done.stderr
    assert pack.read_text(encoding="utf-16") == PACK


def test_exact_spelling_is_loosened_only_when_that_is_asked_for(tmp_path, pack):
    pack.write_text(PACK + "exact = true\n", encoding="utf-8")
    trees = next(category for category in categories(tmp_path) if category.title == "Trees")
    play(tmp_path, trees, (0, "zibbet", 1))
    (suggestion,) = listed(tmp_path)
    assert "add --accept" in hostless(tmp_path, "adopt", suggestion["id"]).stderr
    assert clue_in(tmp_path, "Tree number 0").accept == ()
    hostless(tmp_path, "adopt", suggestion["id"], "--accept")
    assert clue_in(tmp_path, "Tree number 0").accept == ("zibbet",)


def test_listing_makes_no_database(tmp_path):
    assert listed(tmp_path) == []
    assert list(tmp_path.iterdir()) == []
