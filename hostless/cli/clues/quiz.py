"""The output of `hostless clues board`."""

import msgspec
import typer

from hostless.cli.clues.preview import line
from hostless.clues import Category, Quiz
from hostless.games.classic.settings import ClassicSettings
from hostless.library.quiz import QuizReading
from hostless.show.state.own_clues import OwnClues

Values = tuple[int | None, ...]
"""What a column's rows are worth. None is an empty cell."""


def print_text(reading: QuizReading) -> None:
    quiz = reading.quiz
    for number, board in enumerate(_priced(quiz), 1):
        typer.echo(f"Round {number}")
        for column, values in board:
            typer.echo(f"  {_heading(column)}")
            for row, value in enumerate(values):
                clue = column.by_row.get(row)
                typer.echo(f"  {f'${value:,}':>8}  {line(clue)}" if clue else f"{'-':>10}")
        typer.echo()
    if quiz.final:
        typer.echo(f"Final\n  {_heading(quiz.final)}\n    {line(quiz.final.clues[0])}\n")
    for each in reading.skipped:
        typer.echo(f"Skipped {each.where}: {each.why}")
    typer.echo(f"{quiz.title}: plays {reading.read:,} of {reading.found:,} clues.")


def _heading(category: Category) -> str:
    about = ", ".join(filter(None, ("exact spelling" * category.exact, category.note)))
    return f"{category.title} ({about})" if about else category.title


def print_json(reading: QuizReading) -> None:
    quiz = reading.quiz
    shown = {
        "title": quiz.title,
        "rounds": [[_shown(*column) for column in board] for board in _priced(quiz)],
        "finals": [_shown(quiz.final)] if quiz.final else [],
        "skipped": reading.skipped,
        "found": reading.found,
        "read": reading.read,
    }
    typer.echo(msgspec.json.encode(shown))


def _shown(category: Category, values: Values = ()) -> object:
    shown = msgspec.to_builtins(category)
    for clue, row in zip(shown["clues"], category.by_row, strict=True):
        clue["answer"] = clue.pop("response")
        if values:
            clue |= {"row": row, "value": values[row]}
    return shown


def _priced(quiz: Quiz) -> list[list[tuple[Category, Values]]]:
    """The rounds' columns, each with its values in a classic game with the default settings."""
    places = iter(OwnClues(quiz, only=True).lineup(ClassicSettings()).opening.values())
    return [[(column, next(places).shape.values) for column in board] for board in quiz.rounds]
