"""The classic game, as a `Game`."""

from collections.abc import Iterator, Sequence

from hostless.games.calls import BOARD_SECONDS, CALL_SECONDS, Call
from hostless.games.classic import play, results, view
from hostless.games.classic.settings import PRESETS, ClassicSettings
from hostless.games.classic.state import Classic
from hostless.games.events import NEW_ROUND, Event
from hostless.games.game import Game

_CALL_SECONDS = {
    "bell": CALL_SECONDS + BOARD_SECONDS,
    "round_over": CALL_SECONDS + BOARD_SECONDS,
    "final_wager": 0.0,
}


class ClassicGame(Game[Classic, ClassicSettings]):
    state_type = Classic
    presets = PRESETS
    columns = results.COLUMNS
    call_seconds = _CALL_SECONDS

    begin = staticmethod(play.begin)
    need = staticmethod(play.need)
    apply = staticmethod(play.apply)
    scores = staticmethod(play.scores)
    foreseen = staticmethod(play.foreseen)
    player_view = staticmethod(view.player)
    tally_view = staticmethod(view.tally)
    summary = staticmethod(results.summary)
    results = staticmethod(results.results)

    def rules_lines(self, settings: ClassicSettings) -> tuple[str, ...]:
        return super().rules_lines(settings) + ("form_rule",) * settings.question_form

    def calls(self, events: Sequence[Event]) -> Iterator[Call]:
        for event in events:
            yield Call(f"round_{event.number}") if event.kind == NEW_ROUND else Call.of(event)
