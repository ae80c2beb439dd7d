"""What a console can do. It rules and reverses through the same code as Mike and the room."""

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.protocol.naming import Rename
from hostless.show import adjusting, flow, hosting
from hostless.show.board import dealing
from hostless.show.draft import Draft
from hostless.show.rulings import record, walk_back
from hostless.show.seats import approval, juniors, seating, teams
from hostless.show.speaking import commentary
from hostless.show.stages import over, racing
from hostless.show.state.stages import Lobby, Stage
from hostless.show.timing import pausing
from hostless.show.transitions import GiveRules, Next
from hostless.structs import replace


def handle(draft: Draft, operator: str | None, message: m.ConsoleMessage) -> Stage | Next:
    match message:
        case m.Skip() | m.Rule() | m.Choose() | m.SetWager() | m.Arm() | m.GiveUp():
            return flow.handler_of_turn(draft, message.turn).from_console(draft, message)
        case m.AddRobot(skill):
            seating.seat_robot(draft, skill)
        case m.Strike(title):
            dealing.strike(draft, title)
        case m.Start():
            if not isinstance(draft.show.stage, Lobby):
                raise Refused("stale", "The match has already started.")
            teams.place_the_rest(draft)
            return GiveRules()
        case m.Peek():
            _peek(draft, operator, message)
        case m.Reverse():
            return _reverse(draft, message)
        case m.ThrowOut(clue):
            return _throw_out(draft, clue)
        case m.SetHost(human):
            return hosting.set_host(draft, human)
        case m.Adjust(seat_id, amount):
            return adjusting.adjust(draft, seat_id, amount)
        case m.Remove(seat_id):
            return seating.remove(draft, seat_id)
        case m.SetJunior(seat_id, junior):
            juniors.mark(draft, seat_id, junior)
        case m.MovePlayer(seat_id, team):
            teams.move(draft, seat_id, team)
        case m.SetCaptain(seat_id):
            teams.appoint(draft, seat_id)
        case m.NameTeam():
            teams.rename(draft, message)
        case m.DrawTeams():
            teams.draw_again(draft)
        case Rename():
            approval.rename(draft, message)
        case m.Pause():
            pausing.pause(draft)
        case m.Resume():
            return pausing.resume(draft)
        case m.End():
            return over.end_early(draft, "console")
    return None


def _peek(draft: Draft, operator: str | None, peek: m.Peek) -> None:
    show, play = draft.show, draft.play
    if play.id != peek.clue or operator in play.peeked:
        raise Refused("stale", "That response is already out.")
    if _has_yet_to_answer(draft, operator):
        raise Refused("forbidden", "You are answering this clue.")
    beside = [p for p in show.seats if operator and p in peek.sharing and show.has_seat(p)]
    if any(_has_yet_to_answer(draft, seat_id) for seat_id in beside):
        raise Refused("forbidden", "A player on your device is answering this clue.")
    readers = [p for p in dict.fromkeys([operator, *beside]) if p not in play.peeked]
    draft.play = replace(play, peeked=(*play.peeked, *readers))
    contestants = dict.fromkeys(p and show.contestant_of(p) for p in readers)
    commentary.tell(draft, [Event("peek", contestant) for contestant in contestants])
    for contestant in filter(None, contestants):
        racing.bar(draft, contestant)


def _has_yet_to_answer(draft: Draft, seat_id: str | None) -> bool:
    contestant = seat_id and draft.show.contestant_of(seat_id)
    return flow.handler(draft.show.stage).has_yet_to_answer(draft.show, contestant)


def _reverse(draft: Draft, message: m.Reverse) -> Next:
    if draft.ruling.id != message.ruling:
        raise Refused("stale", "There has been another ruling since.")
    record.check_unsealed(draft.show)
    named = message.player and record.answerer(draft.show, message.player)
    if draft.ruling.play.is_write_in:
        return walk_back.revise(draft, named or draft.ruling.player or "", "console")
    if named is None:
        return walk_back.reverse(draft, "console")
    return walk_back.award(draft, named, "console")


def _throw_out(draft: Draft, clue: int) -> Next:
    if draft.show.play and draft.play.id == clue:
        record.make(draft, "thrown_out", None, "console")
    elif draft.ruling.play.id != clue or draft.ruling.outcome == "thrown_out":
        raise Refused("stale", "That clue has gone.")
    record.check_unsealed(draft.show)
    return walk_back.throw_out(draft, "console")
