"""Stored snapshots of each format, and the quizzes kept beside them. Never remake a sample."""

import gzip

import msgspec
import pytest

from hostless.clues import Quiz
from hostless.protocol import messages as m
from hostless.show.facts import Picked
from hostless.store import Store, StoreError, schema
from hostless.structs import replace
from tests.show.quizzes import board, column, final, texts
from tests.show.table import RIGHT, Table
from tests.store.test_samples import SAMPLES, carried_on


def sample(version, data):
    stored = (SAMPLES / f"snapshots-{version}.db.gz").read_bytes()
    (data / schema.FILE).write_bytes(gzip.decompress(stored))
    return Store(data)


def to_the_end(table):
    table.until(table.now + 24 * 3_600_000)
    assert table.stage == "over"
    return [fact for fact in table.facts if isinstance(fact, Picked)]


async def test_a_final_of_format_2_is_still_the_final(tmp_path):
    async with sample(2, tmp_path) as store:
        table = carried_on(await store.latest("FNNL"))
    assert (table.stage, table.view("p1")["tally"]["final"]) == ("write_in", True)
    table.console(m.ThrowOut(table.show.play.id))
    assert [pick.value for pick in to_the_end(table)] == [0]  # Its stand-in.
    table.console(m.PlayAgain())
    assert sum(category.is_final for category in table.show.deck.placed.values()) == 1


async def test_a_rumble_of_format_2_keeps_its_run_and_the_rest_of_its_brought_clues(tmp_path):
    async with sample(2, tmp_path) as store:
        table = carried_on(await store.latest("BRGT"))
        table.pick((0, 4))
        table.answer("p1", RIGHT)
        assert "column_bonus" in [event.kind for event in table.show.news.events]
        await store.commit(table.show, table.facts, table.now)
        held = [category.title for category in (await store.latest("BRGT")).deck.held]
    assert held == [f"Brought {n}" for n in range(20)]


async def test_clues_that_the_first_release_was_brought_can_still_open_a_room(tmp_path):
    async with sample(2, tmp_path) as store:
        quiz = await store.brought("waiting")
        assert await store.brought("used") is None
    assert [len(columns) for columns in quiz.rounds] == [6, 1]
    assert (quiz.final.title, quiz.final.is_final) == ("Brought Final", True)


def test_every_final_that_the_first_release_was_brought_is_kept():
    stored = [column("Rivers", 0), *(replace(final(title), round=3) for title in "ABC")]
    quiz = schema.decode_quiz(msgspec.json.encode(stored))
    assert [each.title for each in quiz.categories if each.is_final] == ["A", "B", "C"]


async def test_a_room_of_format_2_opens_though_its_brought_clues_were_deleted(tmp_path):
    async with sample(2, tmp_path) as store:
        await store._query("DELETE FROM brought")
        assert to_the_end(carried_on(await store.latest("BRGT")))


@pytest.mark.parametrize("code", ["CLSS", "RMBL"])
async def test_an_own_board_of_format_3_plays_on_to_its_last_clue(tmp_path, code):
    async with sample(3, tmp_path) as store:
        table = carried_on(await store.latest(code))
    assert table.show.play.clue.choices == ("Elm", "Oak", "Yew")
    table.console(m.Adjust(table.ring[0], 500))
    left = sorted(pick.text for pick in to_the_end(table))
    had = {"Clue Rivers.0", "Clue Rivers.1", "Clue Opera.0"}
    assert left == sorted(set(texts(table.show.deck.own.quiz)) - had)


def test_a_long_quiz_adds_little_to_a_snapshot():
    def size(rounds):
        boards = (tuple(column(f"{n} {at}", *[0] * 10) for at in range(8)) for n in range(rounds))
        table = Table(3, quiz=Quiz(rounds=tuple(boards))).start()
        table.pick()
        table.answer("p1", RIGHT)
        return len(schema.encode_snapshot(table.show)), len(msgspec.json.encode(table.show))

    (short, _), (long, whole) = size(2), size(100)
    assert long - short < 20_000 < whole / 25


async def test_a_rematch_keeps_its_quiz_when_the_first_match_is_deleted(tmp_path):
    table = Table(3, quiz=board(column("Rivers", 0, 0))).start()
    table.console(m.End())
    async with Store(tmp_path) as store:
        await store.commit(table.show, [], 1)
        table.console(m.PlayAgain())
        await store.commit(table.show, [], 2)
        await store.delete("match")
        assert await store.latest("ROOM") == table.show
        await store._query("DELETE FROM brought")
        with pytest.raises(StoreError, match="its own clues are missing"):
            await store.latest("ROOM")
