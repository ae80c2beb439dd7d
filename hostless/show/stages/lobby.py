"""The lobby: people take seats, and a console may strike categories until it starts the match."""

from hostless.errors import Refused
from hostless.show.draft import Draft
from hostless.show.state.stages import Lobby
from hostless.show.transitions import GiveRules, Next


def start(draft: Draft) -> Next:
    if not isinstance(draft.show.stage, Lobby):
        raise Refused("stale", "The match has already started.")
    return GiveRules()
