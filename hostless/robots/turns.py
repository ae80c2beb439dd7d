"""What the robots will do next. It follows from the show and its seed, so they keep no state."""

from collections.abc import Iterator
from typing import NamedTuple

from hostless.protocol.messages import Answer, Declare, Pick, Press, Wager, Write
from hostless.robots import tactics
from hostless.robots.skill import ABILITIES, Ability
from hostless import games
from hostless.games import needs
from hostless.games.chance import chance
from hostless.show import Show
from hostless.show.inputs import FromPlayer
from hostless.show.rulings import form
from hostless.show.state import ClueInPlay
from hostless.show.state.stages import Answering, Picking, Racing, Wagering, Writing

_PICK_MS = 700
_UNHURRIED_PICK_MS = 3000
_ANSWER_MS = 600
# A wrong answer is never drawn from a clue, or it would give a response away.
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
    if isinstance(stage, Picking) and _ability(show, stage.player):
        luck = chance(show.seed, "robot pick", stage.id)
        pick = Pick(stage.id, *tactics.cell(game.board, show.last_column, luck))
        yield Intention(
            stage.opens + _pause_before_picking(show, game), FromPlayer(stage.player, pick)
        )
    elif isinstance(stage, Racing) and play and race:
        for player in race.field.eligible:
            if player not in race.buzzes and (ability := _ability(show, player)):
                luck = chance(show.seed, "robot buzz", race.id, player)
                if ms := ability.reaction(play.row, show.settings.host.lights_seconds, luck):
                    yield Intention(stage.opens + ms, FromPlayer(player, Press(race.id, ms)))
    elif isinstance(stage, Answering) and play and (ability := _ability(show, stage.player)):
        answer = Answer(stage.id, _response(show, play, ability, stage.id), typed=True)
        if stage.last_heard is None and not stage.words:
            yield Intention(stage.opens + _ANSWER_MS, FromPlayer(stage.player, answer))
    elif isinstance(stage, Wagering):
        need = show.need(needs.Wager)
        for player in need.limits:
            if player not in stage.wagers and _ability(show, player):
                luck = chance(show.seed, "robot wager", stage.id, player)
                wager = Wager(stage.id, tactics.wager(need, player, game.ring, luck), sure=True)
                yield Intention(stage.opens + _ANSWER_MS, FromPlayer(player, wager))
    elif isinstance(stage, Writing) and play:
        for player in play.wagers:
            if player not in stage.done and (ability := _ability(show, player)):
                written = Write(
                    stage.id, _response(show, play, ability, play.id, player), done=True
                )
                yield Intention(stage.opens + _ANSWER_MS, FromPlayer(player, written))


def _response(show: Show, play: ClueInPlay, ability: Ability, *occasion: int | str) -> str:
    if not ability.is_right(chance(show.seed, "robot answer", *occasion)):
        return _BLANK
    response = play.clue.response
    return response if form.wanted(show) == "free" else f"What is {response}?"


def _pause_before_picking(show: Show, game: games.State) -> int:
    """A human host has things to say between clues, and a person may want to climb or aim."""
    people = (player for player in game.ring if not show.seats[player].robot)
    needed = show.human or any(games.of(game).can_act_between_clues(game, p) for p in people)
    return _UNHURRIED_PICK_MS if needed else _PICK_MS


def _declarations(show: Show, game: games.State, stage: Picking, opens: float) -> Iterator[Intention]:
    for player in tactics.tempted(show.seats, chance(show.seed, "robot whims", stage.id)):
        if _ability(show, player) and player not in stage.declarers:
            luck = chance(show.seed, "robot extra", stage.id, player)
            if move := tactics.declaration(game, player, luck):
                message = Declare(move.extra, move.target, move.amount)
                yield Intention(opens, FromPlayer(player, message))


def _ability(show: Show, player: str) -> Ability | None:
    seat = show.seats[player]
    return ABILITIES[seat.robot] if seat.robot and not seat.removed else None
