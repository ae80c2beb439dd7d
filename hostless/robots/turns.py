"""What the robots will do next. It follows from the show and its seed, so they keep no state."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from hostless import games
from hostless.games import needs
from hostless.games.chance import chance
from hostless.protocol.messages import Answer, Declare, Pick, Press, Wager, Write
from hostless.robots import tactics
from hostless.robots.skill import ABILITIES, Ability
from hostless.show import Show
from hostless.show.inputs import FromPlayer
from hostless.show.rulings import form
from hostless.show.state import ClueInPlay
from hostless.show.state.stages import Answering, Picking, Racing, Wagering, Writing

_PICK_MS = 700
_UNHURRIED_PICK_MS = 3000
_ANSWER_MS = 600
# A wrong answer is never drawn from another clue, or it would give a response away.
_BLANK = "I don't know"


class Intention(NamedTuple):
    at: float
    input: FromPlayer


def next_intention(show: Show) -> Intention | None:
    return min(_intentions(show), key=lambda intention: intention.at, default=None)


def _intentions(show: Show) -> Iterator[Intention]:
    stage, game, play, race = show.stage, show.game, show.play, show.race
    if stage.opens is None or game is None:
        return
    if isinstance(stage, Picking):
        yield from _declarations(show, game, stage, stage.opens)
        for seat_id, _ in _robots(show, [show.seat_for(stage.player)]):
            luck = chance(show.seed, "robot pick", stage.id)
            pick = Pick(stage.id, *tactics.cell(game.board, show.last_column, luck))
            yield Intention(stage.opens + _pause_to_pick(show, game), FromPlayer(seat_id, pick))
    elif isinstance(stage, Racing) and play and race:
        for seat_id, ability in _robots(show, race.field.eligible, done=race.buzzes):
            luck = chance(show.seed, "robot buzz", race.id, seat_id)
            if ms := ability.reaction(play.row, show.settings.host.lights_seconds, luck):
                yield Intention(stage.opens + ms, FromPlayer(seat_id, Press(race.id, ms)))
    elif isinstance(stage, Answering) and play and stage.last_heard is None and not stage.words:
        for seat_id, ability in _robots(show, [stage.player]):
            answer = Answer(stage.id, _response(show, play, ability, stage.id), typed=True)
            yield Intention(stage.opens + _ANSWER_MS, FromPlayer(seat_id, answer))
    elif isinstance(stage, Wagering):
        need = show.need(needs.Wager)
        for seat_id, _ in _robots(
            show, map(show.seat_for, need.limits), show.seats_of(*stage.wagers)
        ):
            luck = chance(show.seed, "robot wager", stage.id, seat_id)
            amount = tactics.wager(need, show.contestant_of(seat_id), game.ring, luck)
            wager = Wager(stage.id, amount, sure=True)
            yield Intention(stage.opens + _ANSWER_MS, FromPlayer(seat_id, wager))
    elif isinstance(stage, Writing) and play:
        writers, done = map(show.seat_for, play.wagers), show.seats_of(*stage.done)
        for seat_id, ability in _robots(show, writers, done):
            written = Write(stage.id, _response(show, play, ability, play.id, seat_id), done=True)
            yield Intention(stage.opens + _ANSWER_MS, FromPlayer(seat_id, written))


def _response(show: Show, play: ClueInPlay, ability: Ability, *occasion: int | str) -> str:
    luck = chance(show.seed, "robot answer", *occasion)
    if not ability.is_right(luck):
        known = (play.clue.response, *(attempt.heard for attempt in play.attempts))
        others = [choice for choice in play.clue.choices if choice not in known]
        return luck.choice(others) if others else _BLANK
    response = play.clue.response
    return response if form.wanted(show) == "free" else f"What is {response}?"


def _pause_to_pick(show: Show, game: games.State) -> int:
    """A human host has things to say between clues, and a person may want to use an extra."""
    people = (each for each in game.ring if not show.seats[show.seat_for(each)].robot)
    needed = show.human or any(games.of(game).can_act_between_clues(game, p) for p in people)
    return _UNHURRIED_PICK_MS if needed else _PICK_MS


def _declarations(show: Show, game: games.State, stage: Picking, at: float) -> Iterator[Intention]:
    tempted = tactics.tempted(show.seats, chance(show.seed, "robot whims", stage.id))
    for seat_id, _ in _robots(show, tempted, done=stage.declarers):
        luck = chance(show.seed, "robot extra", stage.id, seat_id)
        if move := tactics.declaration(game, show.contestant_of(seat_id), luck):
            yield Intention(at, FromPlayer(seat_id, Declare(move.extra, move.target, move.amount)))


def _robots(
    show: Show, seat_ids: Iterable[str], done: Container[str] = ()
) -> Iterator[tuple[str, Ability]]:
    """The robots in these seats that have yet to act."""
    for seat_id in seat_ids:
        seat = show.seats[seat_id]
        if seat.robot and not seat.removed and seat_id not in done:
            yield seat_id, ABILITIES[seat.robot]
