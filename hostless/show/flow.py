"""The two tables of stages: which opens for each need, and which handler runs each."""

from typing import Any, assert_never

from hostless import games
from hostless.games import needs
from hostless.games.moves import Move
from hostless.show import transitions as t
from hostless.show.board import dealing
from hostless.show.draft import Draft
from hostless.show.seats import roles
from hostless.show.speaking import commentary
from hostless.show.stages import (
    answering,
    ballot,
    closing,
    intermission,
    opening,
    over,
    picking,
    racing,
    revealing,
    spotlight,
    wagering,
    writing,
)
from hostless.show.stages.base import Handler, IdleHandler, too_late
from hostless.show.state import stages
from hostless.show.state.stages import Stage
from hostless.structs import replace


def follow(draft: Draft, result: Stage | t.Next) -> None:
    """Carry out what a handler returned, and whatever comes of that, until a stage is waiting."""
    while result is not None:
        if isinstance(result, Stage):
            draft.show, result = replace(draft.show, stage=result), None
        elif isinstance(result, Move):
            commentary.tell(draft, draft.apply(result))
            result = t.Proceed()
        elif isinstance(result, t.Then):
            result = result.finish(draft, draft.apply(result.move))
        elif isinstance(result, t.Proceed):
            dealing.place_categories(draft)
            roles.review(draft)
            result = _begin(draft, games.need(draft.game))
        else:
            result = _begin(draft, result)


def _begin(draft: Draft, need: needs.Need | t.Request) -> Stage | t.Next:
    match need:
        case t.GiveRules():
            return opening.begin(draft)
        case needs.Spotlight():
            return spotlight.begin(draft, need)
        case needs.Pick():
            return picking.begin(draft, need)
        case needs.Race():
            return racing.begin(draft, need)
        case t.CallOn(seat_id):
            return answering.begin(draft, seat_id)
        case needs.Wager(secret=True) if intermission.is_due(draft.show):
            return intermission.begin(draft)
        case t.TakeWagers():
            return wagering.begin(draft, draft.show.need(needs.Wager))
        case needs.Wager():
            return wagering.begin(draft, need)
        case needs.Solo():
            return answering.begin_solo(draft, need)
        case needs.WriteIn():
            return writing.begin(draft, need)
        case t.Reveal():
            return revealing.begin(draft)
        case t.HoldBallot():
            return ballot.begin(draft)
        case needs.Finished():
            return closing.begin(draft, need)
        case t.EndMatch(winners, early):
            return over.begin(draft, winners, early)
    assert_never(need)


def handler(stage: Stage) -> Handler[Any]:
    match stage:
        case stages.Racing():
            return racing.RacingHandler(stage)
        case stages.Answering():
            return answering.AnsweringHandler(stage)
        case stages.Picking():
            return picking.PickingHandler(stage)
        case stages.Intermission():
            return intermission.IntermissionHandler(stage)
        case stages.Wagering():
            return wagering.WageringHandler(stage)
        case stages.Writing():
            return writing.WritingHandler(stage)
        case stages.Revealing():
            return revealing.RevealingHandler(stage)
        case stages.Spotlit():
            return spotlight.SpotlightHandler(stage)
        case stages.Ballot():
            return ballot.BallotHandler(stage)
        case stages.Opening():
            return opening.OpeningHandler(stage)
        case stages.Closing():
            return closing.ClosingHandler(stage)
        case stages.Lobby() | stages.Over():
            return IdleHandler(stage)
    assert_never(stage)


def handler_of_turn(draft: Draft, turn: int) -> Handler[Any]:
    """The handler of the stage that a message names, if that is still the stage."""
    if draft.show.stage.id != turn:
        raise too_late()
    return handler(draft.show.stage)
