"""Keeping a room up to date with its league, which another program can change at any time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hostless.errors import Refused
from hostless.protocol.naming import LetIn
from hostless.room.services import Services
from hostless.show import Show
from hostless.show.inputs import LeagueRead
from hostless.show.seats import approval
from hostless.show.state.league import Profile
from hostless.show.state.stages import Lobby

_CHECK_EVERY_MS = 4000


class LeagueWatch:
    def __init__(self, services: Services) -> None:
        self.turn = asyncio.Lock()
        """Held from a reading until it is committed, so that none overtakes a later one."""
        self._services = services
        self._checked = ("", 0.0)

    def is_due(self, show: Show) -> bool:
        """Whether to look again: every few seconds, and as soon as there is a new match."""
        (match, at), now = self._checked, self._services.clock.now()
        if not show.league or self.turn.locked():
            return False
        if due := match != show.match or now >= at + _CHECK_EVERY_MS:
            self._checked = show.match, now
        return due

    @asynccontextmanager
    async def enrolled(self, show: Show, message: LetIn) -> AsyncIterator[Profile]:
        """The profile of an applicant who is being let in. A new name goes on the roster only
        now, and comes off again if they are refused a seat."""
        assert show.league
        store, code = self._services.store, show.league.code
        applicant = approval.waiting(show, message.player)
        name = approval.approved_name(applicant, message)
        if applicant.profile:
            (profile,) = (await store.current_profiles([applicant.profile.person])).values()
            if profile is None:
                raise Refused("not_found", "That person is no longer on the league's roster.")
            yield profile
            return
        profile, _ = await store.enrol(code, name, applicant.browser)
        try:
            yield profile
        except Refused:
            await store.unenrol(code, profile.person)
            raise

    async def news(self, show: Show) -> LeagueRead | None:
        """The league as it now is, if the show has it otherwise."""
        store = self._services.store
        if not (league := show.league):
            return None
        if not await store.has_league(league.code):
            return LeagueRead(None, {})
        seated = [seat.person for seat in show.seats.values() if seat.person]
        waiting = [each.profile.person for each in show.applicants.values() if each.profile]
        changed = (await store.find_league(league.code)).revision != league.revision
        if changed:
            league = await self._services.read_league(league.code)
        people = await store.current_profiles([*seated, *waiting])
        if None in people.values() and not await store.has_league(league.code):
            return LeagueRead(None, {})  # It was deleted just now, which erases nobody.
        # A rematch brings back the seat of someone who was removed during the match.
        lingering = isinstance(show.stage, Lobby) and None in people.values()
        return LeagueRead(league, people) if changed or lingering else None
