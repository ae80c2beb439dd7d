"""The output of `hostless clues board`."""

from collections.abc import Iterator

import msgspec
import typer

from hostless.clues import Category, Clue
from hostless.library.quiz import QuizReading


def print_text(reading: QuizReading) -> None:
    quiz = reading.quiz
    for number, board in enumerate(quiz.rounds, 1):
        typer.echo(f"Round {number}")
        for column in board:
            typer.echo(f"  {_heading(column)}")
            cells = {row: (value, clue) for row, value, clue in _cells(column)}
            for row in range(max(cells) + 1):
                value, clue = cells.get(row, (0, None))
                typer.echo(f"  {f'${value:,}':>8}  {_line(clue)}" if clue else f"{'-':>10}")
        typer.echo()
    if quiz.final:
        typer.echo(f"Final\n  {_heading(quiz.final)}\n    {_line(quiz.final.clues[0])}\n")
    for each in reading.skipped:
        typer.echo(f"Skipped {each.where}: {each.why}")
    typer.echo(f"{quiz.title}: plays {reading.read:,} of {reading.found:,} clues.")


def _heading(category: Category) -> str:
    about = ", ".join(filter(None, ("exact spelling" * category.exact, category.note)))
    return f"{category.title} ({about})" if about else category.title


def _line(clue: Clue) -> str:
    marks = (
        "Daily Double" * clue.daily_double,
        " / ".join(clue.choices),
        clue.media and clue.media.kind,
        "its picture or sound is missing" * clue.lacks_media,
    )
    return f"{clue.text} -> {clue.response}" + "".join(f" [{mark}]" for mark in marks if mark)


def print_json(reading: QuizReading) -> None:
    quiz = reading.quiz
    shown = {
        "title": quiz.title,
        "rounds": [[_shown(column) for column in board] for board in quiz.rounds],
        "finals": [_shown(quiz.final)] if quiz.final else [],
        "skipped": reading.skipped,
        "found": reading.found,
        "read": reading.read,
    }
    typer.echo(msgspec.json.encode(shown))


def _shown(category: Category) -> object:
    shown = msgspec.to_builtins(category)
    for clue, (row, value, _) in zip(shown["clues"], _cells(category), strict=True):
        clue["answer"] = clue.pop("response")
        if not category.is_final:
            clue |= {"row": row, "value": value}
    return shown


def _cells(column: Category) -> Iterator[tuple[int, int, Clue]]:
    """Yield each clue after its row and what it is worth under the default settings."""
    for row, clue in column.by_row.items():
        yield row, clue.value or 200 * min(column.round, 2) * (row + 1), clue
