import ast
from pathlib import Path
from typing import get_args

import pytest

import hostless
from hostless.games import GAMES
from hostless.games.needs import Spotlight
from hostless.protocol import events

SOURCE = Path(hostless.__file__).parent


def made_in(folder):
    """The kinds that the source names, in words or by a constant, where it makes an event."""
    nodes = (n for file in folder.rglob("*.py") for n in ast.walk(ast.parse(file.read_bytes())))
    calls = (n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Event")
    named = (node for call in calls for node in ast.walk(call.args[0]))
    kinds = (getattr(n, "value", None) or vars(events).get(getattr(n, "id", "")) for n in named)
    return {kind for kind in kinds if isinstance(kind, str)}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_describes_the_kinds_of_event_that_are_its_own(name):
    assert made_in(SOURCE / "games" / name) - events.KINDS.keys() == GAMES[name].event_kinds.keys()


def test_the_shared_kinds_are_all_made_and_cover_the_shows():
    occasions = set(get_args(Spotlight.__annotations__["occasion"]))
    assert made_in(SOURCE / "show") <= events.KINDS.keys() <= made_in(SOURCE) | occasions
