"""The Rumble, as a `Game`."""

from collections.abc import Iterator, Sequence


from hostless.structs import replace
from hostless.games.calls import BOARD_SECONDS, CALL_SECONDS, CATEGORY_SECONDS, Call
from hostless.games.events import Event
from hostless.games.game import Game
from hostless.games.rumble import play, results, view
from hostless.games.rumble.extras import declaring, tactics
from hostless.games.rumble.settings import PRESETS, RumbleSettings
from hostless.games.rumble.state import LONG_STAY, Rumble

_CALL_SECONDS = {
    "bell": CALL_SECONDS + BOARD_SECONDS,
    "field_clear": CALL_SECONDS + BOARD_SECONDS,
    "new_category": CALL_SECONDS + CATEGORY_SECONDS,
    "survival_bonus": 0.0,
    "elimination": 0.0,
}


class RumbleGame(Game[Rumble, RumbleSettings]):
    state_type = Rumble
    presets = PRESETS
    columns = results.COLUMNS
    settling_events = ("elimination", "saved")
    usual_players = 30
    has_entrances = True
    call_seconds = _CALL_SECONDS

    begin = staticmethod(play.begin)
    need = staticmethod(play.need)
    apply = staticmethod(play.apply)
    scores = staticmethod(play.scores)
    fallen = staticmethod(play.fallen)
    foreseen = staticmethod(play.foreseen)
    offers = staticmethod(declaring.offers)
    player_view = staticmethod(view.player)
    private_view = staticmethod(view.mine)
    tally_view = staticmethod(view.tally)
    summary = staticmethod(results.summary)
    results = staticmethod(results.results)
    robot_declaration = staticmethod(tactics.declaration)
    can_act_between_clues = staticmethod(tactics.can_act_between_clues)

    def calls(self, events: Sequence[Event]) -> Iterator[Call]:
        """A new category is left for the hand-over, in case a field clear replaces it first."""
        out = [event for event in events if event.kind == "elimination"]
        for event in events:
            if out and event is out[0]:
                yield from _going_out(out)
            elif event.kind == "overtime" and event.number != 1:
                yield Call.of(event, "overtime_level")
            elif event.kind not in ("elimination", "new_category"):
                yield Call.of(event)

    def seconds_to_call(self, events: Sequence[Event]) -> float:
        anyone_out = "elimination" in [event.kind for event in events]
        return super().seconds_to_call(events) + anyone_out * CALL_SECONDS


def _going_out(out: list[Event]) -> Iterator[Call]:
    """Call everyone who goes out on one clue in one line."""
    line = ("toss_out" if out[0].by else "elimination") + "s" * (len(out) > 1)
    yield replace(Call.of(out[0], line), contestants=tuple(e.player for e in out if e.player))
    veteran = max(out, key=lambda event: event.number or 0)
    if (veteran.number or 0) >= LONG_STAY:
        yield Call.of(veteran, "long_stay_ends")
