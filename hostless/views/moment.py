"""One instant of a room, and the parts of its views that are worked out once for everybody."""

from dataclasses import dataclass
from functools import cached_property

from hostless.show import Show
from hostless.show.script import Script
from hostless.views import addresses, clue, field, stage
from hostless.views.patch import View, section


@dataclass(frozen=True)
class Moment:
    show: Show
    now: float
    script: Script
    notice: str = ""
    stock: tuple[str, ...] = ()
    """Clips worth fetching ahead."""

    @cached_property
    def order(self) -> list[str]:
        """The latest race's presses, best first."""
        return self.show.race.order(self.show.seed) if self.show.race else []

    @cached_property
    def shared(self) -> View:
        """Builders copy what they would change."""
        show = self.show
        return section(
            room=section(
                code=show.code,
                match=show.match,
                game=show.settings.rules.game,
                mode=show.settings.rules.mode,
                console=show.console_open,
                paused=show.paused,
                human=show.human,
                host_changing=show.human != show.human_next,
                notice=self.notice,
            ),
            settings={name: v for name, v in show.settings.by_name().items() if v is not None},
            players=field.players(show),
            tally=field.tally(show),
            board=field.board(show),
            stage=stage.stage(show, self.now),
            clue=clue.live(show),
            news=stage.news(show),
            stock=[addresses.clip(show.code, name) for name in self.stock],
        )
