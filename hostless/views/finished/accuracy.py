"""How someone who played with no other person did, by category and by row."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from hostless.protocol.events import NEW_ROUND
from hostless.protocol.standings import Accuracy, CategoryMarks, RowMarks
from hostless.show.facts import Ended, Fact, Happened, Picked, Ruled, settlements

_Mark = Literal["right", "wrong", "unanswered"]


def accuracy(facts: Sequence[Fact], ended: Ended) -> Accuracy | None:
    people = [row for row in ended.standings["rows"] if not row.get("robot")]
    if len(people) != 1:
        return None
    player, contestant = people[0]["player"], people[0].get("team") or people[0]["player"]
    played = (r for r in settlements(facts) if r.kind != "write_in" and contestant in r.before)
    marks = {ruling.clue: _mark(ruling, player) for ruling in played}
    categories: dict[tuple[int | None, str, str], list[_Mark]] = defaultdict(list)
    rows: dict[int, list[_Mark]] = defaultdict(list)
    for played_in, pick in _picks(facts):
        if mark := marks.get(pick.clue):
            categories[played_in, pick.category, pick.title].append(mark)
            if pick.row is not None:
                rows[pick.row].append(mark)
    return Accuracy(
        player,
        [CategoryMarks(*_count(each), title, n) for (n, _, title), each in categories.items()],
        [RowMarks(*_count(rows[row]), row) for row in sorted(rows)],
    )


def _picks(facts: Sequence[Fact]) -> Iterator[tuple[int | None, Picked]]:
    """Each pick with its round, if the game has rounds."""
    played_in = None
    for fact in facts:
        if isinstance(fact, Picked):
            yield played_in, fact
        elif isinstance(fact, Happened):
            played_in = next((e.number for e in fact.events if e.kind == NEW_ROUND), played_in)


def _mark(ruling: Ruled, player: str) -> _Mark:
    for attempt in ruling.answers:
        if attempt.answerer == player:
            return "right" if attempt.correct else "wrong"
    return "unanswered"


def _count(marks: list[_Mark]) -> tuple[int, int, int]:
    return len(marks), marks.count("right"), marks.count("wrong")
