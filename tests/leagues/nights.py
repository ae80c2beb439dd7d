"""Leagues written in a line or two."""

from collections.abc import Sequence
from typing import Any

from hostless.leagues import Ending, Finish, League, Night, Person, Season

DAY = 86_400_000


def night(day: int, order: str, *, void: bool = False, clues: int = 30, **figures: Any) -> Night:
    """`Ann Bob=Cy bot` has Ann first, Bob and Cy level, and a robot last. A `guest` is nobody.

    A figure, such as `correct={"Ann": 9}`, is given by name.
    """
    rows, people = [], {}
    for group in order.split():
        place = len(rows) + 1
        for name in group.split("="):
            seat = f"p{len(rows)}"
            own = {figure: each[name] for figure, each in figures.items() if name in each}
            rows.append(Finish(seat, place, robot="expert" if name == "bot" else None, **own))
            if name not in ("bot", "guest"):
                people[seat] = name
    winners = tuple(row.player for row in rows if row.place == 1)
    ending = Ending("rumble", day * DAY, clues, tuple(rows), winners)
    return Night(f"match{day}", "ROOM", ending, people, void)


def league(*nights: Night | str, best: int | None = None, without: Sequence[str] = (), **more: Any):
    """A league whose people's ids are their names. A night can be just its order."""
    made = [night(day, n) if isinstance(n, str) else n for day, n in enumerate(nights)]
    names = {person for each in made for person in each.people.values()} - set(without)
    fields = {"seasons": [Season("1", "Spring", 0, best)]} | more
    return League("QUIZ", "Tuesdays", [Person(n, n) for n in sorted(names)], nights=made, **fields)
