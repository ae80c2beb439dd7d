"""The race: presses, and who wins. The fastest reaction does, not the first packet."""

from math import inf

from hostless.errors import Refused
from hostless.games import needs
from hostless.games.moves import Stump
from hostless.protocol import messages as m
from hostless.show.board import live
from hostless.show.draft import Draft
from hostless.show.facts import Pressed
from hostless.show.rulings import record
from hostless.show.seats import juniors, roles
from hostless.show.speaking import cues
from hostless.show.stages.base import ArmedHandler
from hostless.show.state import Show
from hostless.show.state.race import Buzz, RaceCard
from hostless.show.state.stages import Racing
from hostless.show.transitions import CallOn, Next, Proceed, Then
from hostless.structs import replace

_JITTER_MS = 40
"""Allowed on top of a measured round trip, and for error in a device's clock."""


def begin(draft: Draft, need: needs.Race) -> Racing | Next:
    """Open a race that arms at the end of whatever Mike is saying: the read, or his ruling."""
    show, peeked = draft.show, draft.play.peeked
    missed = show.seats_of(*(attempt.player for attempt in draft.play.attempts))
    tried = (*missed, *(seat_id for seat_id, clue in show.excused.items() if clue == draft.play.id))
    barred = (*tried, *show.seats_of(*map(show.contestant_of, filter(None, peeked))))
    racers = (seat_id for each in need.eligible for seat_id in roles.racers(show, each))
    eligible = tuple(seat_id for seat_id in racers if seat_id not in barred)
    bands = {seat_id: ms for each, ms in need.bands.items() for seat_id in show.seats_of(each)}
    if not eligible:
        return _stump(draft)
    live.read_if_unread(draft)
    draft.race = RaceCard(
        id=draft.new_id(),
        field=replace(need, eligible=eligible, bands=bands, head_starts=juniors.head_starts(show)),
        barred=barred,
        cue=None if draft.show.human else draft.show.cues[-1].id,
        retoss=bool(tried),
    )
    return Racing(draft.now if draft.show.human and not tried else None, id=draft.race.id)


class RacingHandler(ArmedHandler[Racing]):
    clue_is_open = True

    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> Racing | Next:
        if not isinstance(message, m.GiveUp):
            return super().from_console(draft, message)
        if draft.show.race and draft.race.order(draft.show.seed):
            raise Refused("stale", "Somebody has buzzed.")
        return _stump(draft)

    def start_clock(self, draft: Draft) -> float | None:
        if (arms := super().start_clock(draft)) is not None:
            # Under a human host, a sound is cued only once the race has begun.
            sound = next((cue.id for cue in draft.show.cues if cue.event == cues.SOUND), None)
            draft.race = replace(draft.race, arms=arms, cue=draft.race.cue or sound)
        return arms

    def deadline(self, show: Show, opens: float) -> float | None:
        """Wait only as long as a winning press could still be on its way."""
        if (race := show.race) is None:
            return None
        host, field = show.settings.host, race.field
        buzzes = {p: race.buzzes[p] for p in field.eligible if p in race.buzzes}
        awaited = (p for p in field.eligible if p not in buzzes and show.seats[p].online)
        lags = {seat_id: _lag_allowance(show, race, seat_id) for seat_id in awaited}
        if not buzzes:
            return opens + host.lights_seconds * 1000 + max(lags.values(), default=0)
        best = min(field.rank(seat_id, buzz.ms) for seat_id, buzz in buzzes.items())
        first = min(buzz.arrived for buzz in buzzes.values())
        # A head start is no lag, so it is waited for on top of the longest wait for that.
        latest = {p: first + host.race_wait_ms + field.head_starts.get(p, 0) for p in lags}
        chances = (min(opens + field.slowest_to_beat(p, best) + lags[p], latest[p]) for p in lags)
        return max(chances, default=first)

    def time_out(self, draft: Draft) -> Next:
        order = draft.race.order(draft.show.seed)
        if not order:
            return _stump(draft)
        winner, seat = order[0], draft.seat(order[0])
        draft.race = replace(draft.race, winner=winner)
        buzzing = replace(seat.buzzing, races_won=seat.buzzing.races_won + 1)
        draft.set_seat(winner, replace(seat, buzzing=buzzing))
        _note_near_misses(draft)
        return CallOn(winner)

    def resume(self, draft: Draft) -> Next:
        """Read the clue again, unless the race was run while the server stood still."""
        if draft.show.race and draft.race.order(draft.show.seed):
            return self.time_out(draft)
        live.read(draft)
        return Proceed()


def press(draft: Draft, seat_id: str, message: m.Press) -> None:
    """Time a press. It names its race and not the stage, since a race outlives its stage."""
    race = _named_race(draft, seat_id, message.race)
    if race.arms is None:
        raise Refused("illegal", "Mike has not started reading.")
    if seat_id in race.buzzes:
        raise Refused("stale", "You have already buzzed in this race.")
    allowance = _lag_allowance(draft.show, race, seat_id) + draft.show.stage.delayed_ms
    ms = _bounded(message.ms, draft.now - race.arms, allowance)
    if ms > draft.host.lights_seconds * 1000:
        raise Refused("stale", "The lights have run out.")
    if ms < race.locked_until.get(seat_id, ms):
        raise Refused("illegal", "You jumped the lights. Wait for the lockout to end.")
    if ms < 0:
        lockout = {seat_id: ms + draft.host.lockout_ms}
        draft.race = replace(race, locked_until=race.locked_until | lockout)
    else:
        draft.race = replace(race, buzzes=race.buzzes | {seat_id: Buzz(ms, draft.now)})
    if seat_id in race.field.eligible:
        _keep_record(draft, race, seat_id, ms)
        _note_near_misses(draft)


def late(draft: Draft, seat_id: str, message: m.Late) -> None:
    race = _named_race(draft, seat_id, message.race)
    if race.winner is None:
        draft.race = replace(race, late_ms=race.late_ms | {seat_id: max(0, message.ms)})


def bar(draft: Draft, contestant: str) -> None:
    """Take a contestant out of the race under way, since one of its seats has seen the response."""
    race, out = draft.show.race, draft.show.seats_of(contestant)
    if race is None or race.winner:
        return
    field = replace(race.field, eligible=tuple(p for p in race.field.eligible if p not in out))
    buzzes = {p: buzz for p, buzz in race.buzzes.items() if p not in out}
    draft.race = replace(race, field=field, buzzes=buzzes, barred=(*race.barred, *out))


def _stump(draft: Draft) -> Next:
    record.stumper(draft)
    cues.say(draft, "stumper")
    cues.say_response(draft)
    return Then(Stump(), record.settle)


def _named_race(draft: Draft, seat_id: str, race_id: int) -> RaceCard:
    race = draft.race
    if race.id != race_id:
        raise Refused("stale", "That race is over.")
    if seat_id in race.barred:
        raise Refused("forbidden", "You are out of this clue.")
    return race


def _lag_allowance(show: Show, race: RaceCard, seat_id: str) -> float:
    """How long after a press its message can honestly arrive.

    Half the round trip carries the message, and the other half bounds the error of their clock.
    """
    lag = show.seats[seat_id].round_trip_ms + race.late_ms.get(seat_id, 0) + _JITTER_MS
    return min(lag, show.settings.host.race_wait_ms)


def _bounded(claimed: float, arrived: float, allowance: float) -> float:
    """Hold a claimed time to what its arrival allows. All three are measured from the arming.

    An early press is taken at its word, since it can only cost the one who claims it.
    """
    least = arrived - allowance if claimed >= 0 else claimed
    return round(min(max(claimed, least), arrived + _JITTER_MS), 1)


def _note_near_misses(draft: Draft) -> None:
    """Once a race has a winner, note how near the rest of its field came."""
    race = draft.race
    if race.winner is None:
        return
    for seat_id in race.order(draft.show.seed):
        seat = draft.seat(seat_id)
        behind = round(race.buzzes[seat_id].ms - race.buzzes[race.winner].ms, 1)
        if 0 < behind < (seat.buzzing.nearest_ms or inf):
            buzzing = replace(seat.buzzing, nearest_ms=behind)
            draft.set_seat(seat_id, replace(seat, buzzing=buzzing))


def _keep_record(draft: Draft, race: RaceCard, seat_id: str, ms: float) -> None:
    buzzing = draft.show.seats[seat_id].buzzing
    if ms < 0:
        buzzing = replace(buzzing, early=buzzing.early + 1)
    else:
        buzzing = replace(
            buzzing,
            attempts=buzzing.attempts + 1,
            total_ms=buzzing.total_ms + ms,
            best_ms=ms if buzzing.best_ms is None else min(ms, buzzing.best_ms),
        )
    draft.set_seat(seat_id, replace(draft.seat(seat_id), buzzing=buzzing))
    draft.facts.append(Pressed(race.id, seat_id, ms))
