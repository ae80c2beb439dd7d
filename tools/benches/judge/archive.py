"""The round trip: a season's responses, said to their own clues and to their neighbours."""

import csv
from collections import defaultdict
from itertools import permutations
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from bootstrap.commands import say
from hostless.clues import Category, Clue
from hostless.errors import UserError
from hostless.judge import Verdict, judge_answer

from ..figures import Figures, percent
from ..files import read_lines
from .spoken import ways_to_say

_COLUMNS = ("air_date", "round", "category", "answer", "question")
_Item = TypeVar("_Item")


class _Ruling(Struct, frozen=True):
    clue: Clue
    said: str
    verdict: Verdict

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.CORRECT

    def __str__(self) -> str:
        return f"{self.clue.response!r} <- {self.said!r}: {self.verdict}"


def read(file: Path) -> list[Category]:
    """Read a season. Its `answer` column is the clue and `question` the response."""
    lines = (line.replace("\\", "") for line in read_lines(file))
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    if missing := [name for name in _COLUMNS if name not in (rows.fieldnames or ())]:
        raise UserError(f"{file} is not a season: it has no column {', '.join(missing)}.")
    boards = defaultdict(list)
    for day, part, title, text, response in ([row[name] for name in _COLUMNS] for row in rows):
        if response.strip():
            boards[day, part, title].append(Clue(text, response))
    return [Category(title, tuple(clues)) for (_, _, title), clues in boards.items()]


def spread(items: list[_Item], most: int | None) -> list[_Item]:
    if most is None or most >= len(items):
        return items
    return [items[at * len(items) // most] for at in range(most)]


def round_trip(season: list[Category], show: int) -> Figures:
    """Say each response to its clue. It is accepted only if every one of its alternatives is.

    Words that two clues of a category share as their response are not held against either.
    """
    say(f"Saying back the responses of {len(season)} categories.")
    own, other = [], []
    for category in season:
        ways = {clue: ways_to_say(clue.response) for clue in category.clues}
        own += [[_rule(category, clue, way) for way in ways[clue]] for clue in ways]
        other += [
            _rule(category, clue, way)
            for clue, neighbour in permutations(ways, 2)
            for way in ways[neighbour]
            if way not in ways[clue]
        ]
    figures: Figures = {
        "responses": len(own),
        "accepted": percent(all(ruling.accepted for ruling in rulings) for rulings in own),
        "tries_on_other_clues": len(other),
        "accepted_for_another_clue": percent(ruling.accepted for ruling in other),
    }
    if show:
        refused = [str(ruling) for rulings in own for ruling in rulings if not ruling.accepted]
        figures["not_accepted"] = spread(refused, show)
        figures["wrongly_accepted"] = spread([str(r) for r in other if r.accepted], show)
    return figures


def _rule(category: Category, clue: Clue, words: str) -> _Ruling:
    said = f"what is {words}"
    return _Ruling(clue, said, judge_answer(clue, said, category=category.title).verdict)
