"""The opening: Mike gives the rules, unless the room has heard enough, and rings the bell."""

from hostless import games
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.show.draft import Draft
from hostless.show.facts import Began
from hostless.show.seats import juniors, teams
from hostless.show.speaking import commentary, cues
from hostless.show.stages.base import Handler, too_late
from hostless.show.state import Show
from hostless.show.state.stages import Opening
from hostless.show.transitions import Next, Proceed
from hostless.structs import replace


def begin(draft: Draft) -> Opening | Next:
    show = draft.show
    if show.human or not commentary.rules_to_give(show):
        return _ring_the_bell(draft)
    # Tried now, so that too small a field is refused now. The draw waits for last arrivals.
    _draw(show)
    _give_the_rules(draft)
    return Opening(id=draft.new_id())


class OpeningHandler(Handler[Opening]):
    def from_player(self, draft: Draft, seat_id: str, message: m.PlayerMessage) -> Opening | Next:
        if not isinstance(message, m.Ready):
            raise too_late()
        if seat_id in self.stage.ready:
            raise Refused("stale", "You have already asked to skip the rules.")
        ready = (*self.stage.ready, seat_id)
        if len(ready) >= needed_to_skip(draft.show):
            return skip(draft)
        return replace(self.stage, ready=ready)

    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> Next:
        if not isinstance(message, m.Skip):
            raise too_late()
        return skip(draft)

    def deadline(self, show: Show, opens: float) -> float:
        return opens

    def time_out(self, draft: Draft) -> Next:
        return _ring_the_bell(draft)

    def resume(self, draft: Draft) -> None:
        _give_the_rules(draft)


def needed_to_skip(show: Show) -> int:
    return sum(seat.can_speak for seat in show.seats.values()) // 2 + 1


def skip(draft: Draft) -> Next:
    cues.cut(draft)
    return _ring_the_bell(draft)


def _give_the_rules(draft: Draft) -> None:
    for event in commentary.rules_to_give(draft.show):
        cues.say(draft, event)


def _draw(show: Show) -> tuple[games.State, list[Event]]:
    teams.check_enough(show)
    contestants = [each for each in (*show.teams, *show.seats) if show.seats_of(each)]
    return games.begin(show.settings.rules, contestants, show.match_seed, show.lineup)


def _ring_the_bell(draft: Draft) -> Next:
    show = draft.show
    game, events = _draw(show)
    draft.show = replace(show, game=game)
    juniors.tell_the_rules(draft)
    draft.facts.append(Began(show.settings.by_name()))
    for event, fields in commentary.introductions(show):
        cues.say(draft, event, **fields)
    commentary.tell(draft, events)
    return Proceed()
