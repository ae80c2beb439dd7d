"""What views are built from, and the parts of them that are worked out once for everybody."""

from dataclasses import dataclass
from functools import cached_property

from hostless.protocol.events import OUTAGES
from hostless.protocol.view import Room, View
from hostless.show import Show
from hostless.show.rulings import bench
from hostless.show.speaking import screens
from hostless.show.speaking.script import Script
from hostless.structs import replace
from hostless.views import addresses, clue, field, seat_requests, stage, teams

CANNOT_SAVE = "The server cannot save the match, so play is waiting until it can. Is its disk full?"
_WAITING = "Waiting for the others to reconnect. Play will go on by itself."


@dataclass(frozen=True)
class ViewContext:
    show: Show
    now: float
    script: Script
    notice: str = ""
    prefetch: tuple[str, ...] = ()
    """Clips worth fetching ahead."""
    stalled: bool = False
    """The store is failing."""

    @property
    def _notice(self) -> str:
        if self.stalled:
            return CANNOT_SAVE
        show = self.show
        events = show.outage.events if show.outage and show.paused else ()
        cause = " ".join(OUTAGES[event.kind] for event in events)
        if show.awaited is None:
            return f"{cause} The match is still paused." if cause else self.notice
        return f"{cause} It costs nobody anything. {_WAITING}" if cause else _WAITING

    @cached_property
    def order(self) -> list[str]:
        """The latest race's presses, best first."""
        return self.show.race.order(self.show.seed) if self.show.race else []

    @cached_property
    def shared(self) -> View:
        """What every viewer gets. Builders copy what they would change."""
        show = self.show
        return View(
            room=Room(
                code=show.code,
                match=show.match,
                game=show.settings.rules.game,
                mode=show.settings.rules.mode,
                console=show.console_open,
                screen=("on" if screens.audible(show) else "muted") if show.screens else None,
                screen_speaks=screens.speaks(show),
                microphone_on_trial=show.settings.host.together
                and any(seat.on_trial and seat.online for seat in show.seats.values()),
                paused=show.paused or self.stalled,
                skipping=show.skipper is not None,
                locked=show.locked,
                human=show.human,
                host_changing=show.human != show.human_next,
                notice=self._notice,
                brought=field.how_brought(show),
                outline=field.outline(show),
                league=field.league(show),
            ),
            settings={name: v for name, v in show.settings.by_name().items() if v is not None},
            players=field.players(show),
            teams=teams.teams(show),
            tally=field.tally(show),
            board=field.board(show),
            stage=stage.stage(show, self.now),
            clue=clue.live(show),
            bench=bench.table(show),
            tonight=field.tonight(show),
            news=stage.news(show),
            prefetch=[addresses.clip(show.code, name) for name in self.prefetch],
        )

    @cached_property
    def with_words(self) -> View:
        """The shared view, with the words that a keyless watch screen does not get."""
        return replace(
            self.shared,
            ruling=clue.ruling(self.show, self.now, with_words=True),
            cues=stage.cues(self.show, self.script, with_responses=True),
            seat_requests=seat_requests.for_the_room(self.show),
        )
