"""One instant of a room, and the parts of its views that are worked out once for everybody."""

from dataclasses import dataclass
from functools import cached_property

from hostless.show import Show
from hostless.show.speaking import screens
from hostless.show.speaking.script import Script
from hostless.views import addresses, clue, field, stage
from hostless.views.patch import View, section

CANNOT_SAVE = "The server cannot save the match, so play is waiting until it can. Is its disk full?"
_WAITING = "Waiting for the others to reconnect. Play will go on by itself."


@dataclass(frozen=True)
class Moment:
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
        return self.notice if self.show.awaited is None else _WAITING

    @cached_property
    def order(self) -> list[str]:
        """The latest race's presses, best first."""
        return self.show.race.order(self.show.seed) if self.show.race else []

    @cached_property
    def shared(self) -> View:
        """What every viewer gets. Builders copy what they would change."""
        show = self.show
        return section(
            room=section(
                code=show.code,
                match=show.match,
                game=show.settings.rules.game,
                mode=show.settings.rules.mode,
                console=show.console_open,
                screen=show.screens and ("on" if screens.audible(show) else "muted"),
                screen_speaks=screens.speaks(show),
                paused=show.paused or self.stalled,
                locked=show.locked,
                human=show.human,
                host_changing=show.human != show.human_next,
                notice=self._notice,
            ),
            settings={name: v for name, v in show.settings.by_name().items() if v is not None},
            players=field.players(show),
            tally=field.tally(show),
            board=field.board(show),
            stage=stage.stage(show, self.now),
            clue=clue.live(show),
            news=stage.news(show),
            stock=[addresses.clip(show.code, name) for name in self.prefetch],
        )

    @cached_property
    def with_words(self) -> View:
        """The shared view, with the words that a keyless watch screen does not get."""
        return self.shared | section(
            ruling=clue.ruling(self.show, self.now, with_words=True),
            cues=stage.cues(self.show, self.script, with_responses=True),
        )
