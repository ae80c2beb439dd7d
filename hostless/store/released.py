"""Reading what the first release stored: snapshots of format 2, and lists of brought clues.

It had five rows to every column, with the values on the board, and called the Final round 3.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from hostless.clues import Category, Quiz
from hostless.games.settings import GameSettings
from hostless.layout import ANY_ROUND, COLUMNS, FINAL_ROUND
from hostless.show.settings import Settings
from hostless.structs import replace

_OLD_FINAL_ROUND = 3

_Json = dict[str, Any]


def categories(stored: Sequence[Category]) -> list[Category]:
    return [replace(c, round=FINAL_ROUND) if c.round == _OLD_FINAL_ROUND else c for c in stored]


def quiz(brought: Sequence[Category]) -> Quiz:
    """Brought categories as a pool, in boards of six."""
    columns = [category for category in brought if not category.is_final]
    rounds = (tuple(columns[n : n + COLUMNS]) for n in range(0, len(columns), COLUMNS))
    finals = tuple(category for category in brought if category.is_final)
    return Quiz("", tuple(rounds), next(iter(finals), None), pool=True, other_finals=finals[1:])


def snapshot(show: _Json, brought: Sequence[Category]) -> _Json:
    """Bring a snapshot of format 2 up to format 3, in place."""
    rules, deck = msgspec.convert(show["settings"], Settings).rules, show["deck"]
    for category in (*deck.get("placed", {}).values(), *deck.get("stock", ()), deck.get("spare")):
        _renumber_the_final(category)
    for game in filter(None, (show.get("game"), show.get("ruling", {}).get("checkpoint"))):
        _renumber_the_final(game)
        game["lineup"] = msgspec.to_builtins(rules.lineup())
        values = game["board"].pop("values")
        for column in game["board"]["columns"]:
            column |= {"values": values, "played": len(values) - len(column["open"])}
    if brought:
        # They were dealt as if from the library, so the rest go on that way.
        unseen = [category for category in brought if category.key not in deck.get("seen", ())]
        deck["stock"] = [*deck.get("stock", ()), *msgspec.to_builtins([*_dealt(unseen, rules)])]
        deck["own"] = {"played": list(range(len(brought)))}
    else:  # They went with the room's first match, if that was deleted.
        show["settings"].get("clues", {}).pop("brought", None)
    return show


def _renumber_the_final(holder: _Json | None) -> None:
    if holder and holder.get("round") == _OLD_FINAL_ROUND:
        holder["round"] = FINAL_ROUND


def _dealt(brought: Sequence[Category], rules: GameSettings) -> Iterator[Category]:
    """Those that this game can use, each marked with a round that it has."""
    rounds = sorted(set(rules.reserve))
    boards = [number for number in rounds if number != FINAL_ROUND]
    for n, category in enumerate(brought):
        if category.round in rounds:
            yield category
        elif not category.is_final and ANY_ROUND in (category.round, *boards):
            yield replace(category, round=boards[n % len(boards)])
