"""Dealing for every room, off the event loop, with a memory of what this server has played."""

import asyncio
from collections.abc import Iterable

from hostless.clues import Category, Order, Quiz, Selection
from hostless.errors import Refused
from hostless.library import Library, PackSummary
from hostless.show.board.dealing import NOT_BROUGHT
from hostless.show.facts import Fact, Picked
from hostless.show.state.league import InLeague
from hostless.store import Store
from hostless.structs import replace

_MAY_PLAY_AGAIN_MS = 6 * 3_600_000
"""For how long after a match its room is thought likely to play the rematch that it holds."""


class Dealer:
    def __init__(self, library: Library, store: Store, played: dict[str, float]) -> None:
        self.library = library
        self._store = store
        self.played = played

    async def deal(
        self, order: Order, league: InLeague | None = None, now: float = 0
    ) -> tuple[Category, ...]:
        """Deal what is unplayed first: by the room's league if it has one, or else here."""
        if not order.rounds:
            return ()
        played = self.played
        if league:
            played = await self._store.played_in(league.code)
            held = await self._store.dealt_in(league.code, now - _MAY_PLAY_AGAIN_MS)
            order = replace(order, elsewhere=frozenset(held))
        return await asyncio.to_thread(self.library.deal, order, played)

    async def quiz(self, name: str | None) -> Quiz | None:
        """What a host has brought under this name, if they give one."""
        quiz = await self._store.brought(name) if name else None
        if name and not quiz:
            raise Refused("not_found", NOT_BROUGHT)
        return quiz

    async def check(self, selection: Selection) -> None:
        """Refuse a host's choice that cannot be what they meant."""
        if (selection.from_year or 0) > (selection.to_year or selection.from_year or 0):
            raise Refused("malformed", "from_year cannot be later than to_year.")
        if selection.by_owner:  # A guest learns nothing of a private pack, not even its damage.
            self.library.damage.refuse(selection)
        if selection.packs:
            held = await asyncio.to_thread(self.library.packs, by_owner=selection.by_owner)
            if unknown := sorted(set(selection.packs) - {pack.label.id for pack in held}):
                raise Refused("malformed", f"There is no pack called {unknown[0][:60]!r}.")
            _check_levels(selection, [pack for pack in held if pack.label.id in selection.packs])

    def note(self, facts: Iterable[Fact], now: float) -> None:
        self.played |= {fact.category: now for fact in facts if isinstance(fact, Picked)}


def _check_levels(selection: Selection, chosen: Iterable[PackSummary]) -> None:
    """Refuse packs that the chosen levels would leave wholly unplayed."""
    held = {level for pack in chosen for level, n in pack.levels.items() if n.clues or n.finals}
    if held and held.isdisjoint(selection.levels):
        levels = " and ".join(sorted(held))
        raise Refused(
            "malformed", f"Those packs' clues are {levels}. Choose that among the levels."
        )
