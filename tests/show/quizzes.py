"""Hosts' own quizzes, of any shape."""

from random import Random

from hostless.clues import Category, Quiz
from hostless.layout import FINAL_ROUND, MOST_COLUMNS, MOST_ROWS
from hostless.structs import replace
from tests.show.table import plain_clue

_OWN = 1000
"""Added to an own category's position, so that its clues are unlike any of the library's."""


def column(title, *values, doubles=()):
    """A value for each row: None is an empty cell, and 0 a clue with no value."""
    clues = (
        replace(
            plain_clue(title, row),
            row=row,
            value=value or None,
            daily_double=row in doubles,
        )
        for row, value in enumerate(values)
        if value is not None
    )
    return Category(title, tuple(clues))


def final(title="Last Words"):
    return Category(title, (plain_clue(title, 0),), round=FINAL_ROUND)


def board(*columns, final=None):
    return Quiz("Class Quiz", (columns,), final)


def texts(quiz):
    return [clue.text for category in quiz.categories for clue in category.clues]


def odd_quiz(seed, make_clue):
    """Ragged columns with gaps. Some quizzes have values, Daily Doubles or a Final."""
    luck = Random(f"quiz {seed}")
    priced, marked = luck.random() < 0.6, luck.random() < 0.5
    positions = iter(range(_OWN, 2 * _OWN))

    def category():
        position, step = next(positions), luck.choice([1, 10, 100, 250])
        height = luck.choice([1, 2, 4, 5, MOST_ROWS])
        rows = sorted(luck.sample(range(height), luck.randint((height + 1) // 2, height)))
        clues = (
            replace(
                make_clue(position, row),
                row=row,
                value=step * (row + 1) if priced and luck.random() < 0.9 else None,
                daily_double=marked and luck.random() < 0.2,
            )
            for row in rows
        )
        return Category(f"Own {position}", tuple(clues))

    widths = [luck.choice([1, 2, 3, MOST_COLUMNS]) for _ in range(luck.randint(1, 4))]
    rounds = tuple(tuple(category() for _ in range(width)) for width in widths)
    last = Category("Own Final", (make_clue(next(positions), 0),), round=FINAL_ROUND)
    return Quiz("Odd", rounds, last if luck.random() < 0.6 else None)
