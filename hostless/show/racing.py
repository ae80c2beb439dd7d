"""Presses, and closing the race. The fastest reaction wins, not the first packet."""

from msgspec.structs import replace

from hostless.errors import Refused
from hostless.show import answering, flow
from hostless.show.clocks import JITTER_MS, lag_allowance
from hostless.show.facts import Pressed
from hostless.show.messages import Late, Press
from hostless.show.race import Buzz, RaceCard
from hostless.show.scene import Scene


def press(scene: Scene, player: str, message: Press) -> None:
    race = _named_race(scene, player, message.race)
    if race.arms is None:
        raise Refused("illegal", "Mike has not started reading.")
    if player in race.buzzes:
        raise Refused("stale", "You have already buzzed in this race.")
    ms = _honest(message.ms, scene.now - race.arms, lag_allowance(scene.show, race, player))
    if ms > scene.host.lights_seconds * 1000:
        raise Refused("stale", "The lights have run out.")
    if ms < race.locked_until.get(player, ms):
        raise Refused("illegal", "You jumped the lights. Wait for the lockout to end.")
    if ms < 0:
        scene.amend("race", locked_until=race.locked_until | {player: ms + scene.host.lockout_ms})
    else:
        scene.amend("race", buzzes=race.buzzes | {player: Buzz(ms, scene.now)})
    if player in race.field.eligible:
        _keep_record(scene, race, player, ms)


def late(scene: Scene, player: str, message: Late) -> None:
    race = _named_race(scene, player, message.race)
    if race.winner is None:
        scene.amend("race", late_ms=race.late_ms | {player: max(0, message.ms)})


def bar(scene: Scene, player: str) -> None:
    """Take someone who has seen the response out of the race that is under way."""
    race = scene.show.race
    if race is None or race.winner:
        return
    field = replace(race.field, eligible=tuple(p for p in race.field.eligible if p != player))
    buzzes = {p: buzz for p, buzz in race.buzzes.items() if p != player}
    scene.amend("race", field=field, buzzes=buzzes, barred=(*race.barred, player))


def close(scene: Scene, race: RaceCard) -> None:
    order = race.order(scene.show.seed)
    if not order:
        flow.reveal_stumper(scene)
        return
    winner = order[0]
    buzzing = scene.show.seats[winner].buzzing
    scene.amend("race", winner=winner)
    scene.amend_seat(winner, buzzing=replace(buzzing, races_won=buzzing.races_won + 1))
    answering.call_on(scene, winner)


def _named_race(scene: Scene, player: str, race_id: int) -> RaceCard:
    race = scene.show.race
    if race is None or race.id != race_id:
        raise Refused("stale", "That race is over.")
    if player in race.barred:
        raise Refused("forbidden", "You are out of this clue.")
    return race


def _honest(claimed: float, arrived: float, allowance: float) -> float:
    """Hold a claimed time to what its arrival allows. All three are measured from the arming.

    An early press is taken at its word, since it can only cost the one who claims it.
    """
    least = arrived - allowance if claimed >= 0 else claimed
    return round(min(max(claimed, least), arrived + JITTER_MS), 1)


def _keep_record(scene: Scene, race: RaceCard, player: str, ms: float) -> None:
    buzzing = scene.show.seats[player].buzzing
    if ms < 0:
        buzzing = replace(buzzing, early=buzzing.early + 1)
    else:
        buzzing = replace(
            buzzing,
            attempts=buzzing.attempts + 1,
            total_ms=buzzing.total_ms + ms,
            best_ms=ms if buzzing.best_ms is None else min(ms, buzzing.best_ms),
        )
    scene.amend_seat(player, buzzing=buzzing)
    scene.facts.append(Pressed(race.id, player, ms))
