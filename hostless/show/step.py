"""One input in; the next show, its facts and its effects out."""

from typing import NamedTuple

from hostless.clues import Category, Quiz
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.protocol.naming import LetIn, Rename, TurnAway
from hostless.show import console, declaring, flow
from hostless.show import inputs as i
from hostless.show.board import dealing, media
from hostless.show.draft import Draft
from hostless.show.facts import Fact, Happened
from hostless.show.rulings import bench, excuses, objections
from hostless.show.seats import approval, people, roles, seat_requests, seating, teams
from hostless.show.settings import Settings
from hostless.show.speaking import cues, remarks, screens
from hostless.show.speaking.script import Script
from hostless.show.stages import answering, over, racing
from hostless.show.state import News, Show
from hostless.show.state.stages import Lobby, Over, Stage
from hostless.show.timing import clocks, outages, pausing, skipping
from hostless.show.transitions import Next
from hostless.structs import replace

_ALLOWED_IN_A_PAUSE = (
    *(m.Device, m.Loaded, m.Respell, m.Typing, m.Write, m.Object, m.Vote, m.Declare),
    *(m.Reverse, m.ThrowOut, m.Adjust, m.Peek, m.AddRobot, m.Remove, m.Lock, m.SetHost),
    *(m.Vouch, m.DecideSeat, m.Theme, m.Leave, m.SetJunior),
    *(m.ChooseTeam, m.NameTeam, m.MovePlayer, m.SetCaptain, m.DrawTeams),
    *(LetIn, TurnAway, Rename),
    *(m.Pause, m.Resume, m.End),
)
"""Drafts, extras, objections, corrections and running the room. Nothing that plays the clue."""


class Stepped(NamedTuple):
    show: Show
    facts: list[Fact]
    effects: list[i.Effect]


def open_show(
    code: str,
    match: str,
    seed: str,
    console_digest: str,
    settings: Settings,
    categories: tuple[Category, ...],
    quiz: Quiz | None = None,
) -> Show:
    """An empty lobby. `categories` are what was dealt for its `first_order`."""
    return Show(
        code=code,
        match=match,
        seed=seed,
        console_digest=console_digest,
        settings=settings,
        deck=dealing.first_deck(seed, settings, categories, quiz),
        stage=Lobby(id=0),
        teams=teams.empty(settings),
        human=settings.host.human_host,
        human_next=settings.host.human_host,
    )


def step(show: Show, given: i.Input, now: float, script: Script) -> Stepped:
    """Take one input. Raises `Refused` if it is stale, out of turn or against the rules."""
    draft = Draft(show, now, script)
    flow.follow(draft, _handle(draft, given))
    if not draft.show.paused:  # Phones go to sleep in a pause, and that must overturn nothing.
        _uphold_objections(draft)
    if (due := clocks.attendance_deadline(draft.show)) is not None and due <= now:
        flow.follow(draft, pausing.attendance_time_out(draft))
    roles.review(draft)
    _start_clocks(draft)
    if (due := clocks.stage_deadline(draft.show)) is not None and due <= now:
        flow.follow(draft, _time_out(draft))
        _start_clocks(draft)
    seat_requests.review(draft)
    skipping.review(draft)
    if draft.events:
        draft.show = replace(draft.show, news=News(draft.new_id(), tuple(draft.events)))
        draft.facts.append(Happened(tuple(draft.events)))
    if draft.serial != show.serial:
        draft.show = replace(draft.show, serial=draft.serial)
    return Stepped(draft.show, draft.facts, draft.effects)


def _handle(draft: Draft, given: i.Input) -> Stage | Next:
    show = draft.show
    match given:
        case i.FromPlayer() if given.player in show.applicants:
            raise approval.not_yet()
        case i.Presence(applicant_id, online) if applicant_id in show.applicants:
            approval.set_presence(draft, applicant_id, online)
        case i.FromPlayer() | i.Reseat() | i.Photo() if not show.has_seat(given.player):
            raise Refused("forbidden", "That seat is not in this room.")
        case i.Presence() | i.RoundTrip() if not show.has_seat(given.player):
            pass
        case i.FromPlayer() | i.FromConsole() if _must_wait(show, given.message):
            raise Refused("paused", "The match is paused.")
        case i.FromConsole(_, m.PlayAgain() as again, quiz):
            over.rematch(draft, again, quiz)
        case i.FromConsole(_, m.Lock(locked)):
            unlockings = show.unlockings + (show.locked and not locked)
            draft.show = replace(show, locked=locked, unlockings=unlockings)
        case i.FromPlayer(seat_id, m.Device() as device):
            seating.set_device(draft, seat_id, device)
        case i.FromPlayer(seat_id, m.Vouch(request, allow)):
            seat_requests.decide(draft, request, allow, voucher=seat_id)
        case i.FromConsole(_, m.DecideSeat(request, allow)):
            seat_requests.decide(draft, request, allow)
        case i.FromConsole(_, TurnAway(applicant_id)):
            approval.turn_away(draft, applicant_id)
        case i.FromScreen() | i.ScreenRoundTrip():
            screens.report(draft, given)
        case i.ScreenPresence(screen, online):
            screens.set_presence(draft, screen, online)
        case i.FromPlayer() | i.FromConsole() | i.Sit() if isinstance(show.stage, Over):
            raise Refused("illegal", "This match is over.")
        case i.FromPlayer(seat_id, message):
            return _from_player(draft, seat_id, message)
        case i.FromConsole(_, LetIn() as let_in, profile=profile):
            approval.let_in(draft, let_in, profile)
        case i.FromConsole(operator, order):
            draft.show = replace(draft.show, console_heard=draft.now)
            return console.handle(draft, operator, order)
        case i.Sit():
            people.sit(draft, given)
        case i.LeagueRead():
            people.follow_league(draft, given)
        case i.Reseat(seat_id, key_digest):
            seat_requests.hand_over(draft, seat_id, key_digest)
        case i.AskForSeat(name, key_digest):
            seat_requests.ask(draft, name, key_digest)
        case i.StopAsking(key_digest):
            seat_requests.withdraw(draft, key_digest)
        case i.Presence(seat_id, online, unnoticed_ms):
            if online:
                excuses.note_return(draft, seat_id)
            seating.set_presence(draft, seat_id, online)
            excuses.backdate_absence(draft, seat_id, unnoticed_ms)
            outages.hear_from(draft, seat_id)
            pausing.note_attendance(draft)
        case i.ConsolePresence(is_open):
            draft.show = replace(draft.show, console_open=is_open)
            pausing.note_attendance(draft)
            return answering.leave_an_empty_call(draft)
        case i.RoundTrip(seat_id, ms):
            draft.set_seat(seat_id, replace(draft.seat(seat_id), round_trip_ms=ms))
        case i.Photo(seat_id, name):
            draft.set_seat(seat_id, replace(draft.seat(seat_id), photo=name))
        case i.Rendered():
            cues.rendered(draft, given)
        case i.Dealt():
            dealing.receive(draft, given)
        case i.Delayed(ms):
            outages.allow_for_delay(draft, ms)
        case i.Stalled():
            outages.recover_from_stall(draft, given)
        case i.Restarted():
            outages.recover_from_restart(draft)
        case i.Expired() if not isinstance(show.stage, Over):
            return over.end_early(draft, "mike")
    return None


def _must_wait(show: Show, message: m.Message) -> bool:
    if not show.paused or isinstance(message, _ALLOWED_IN_A_PAUSE):
        return False
    only_typed = isinstance(message, m.Wager | m.SetWager) and message.unfinished
    return not (only_typed or outages.may_have_waited(show, message))


def _from_player(draft: Draft, seat_id: str, message: m.PlayerMessage) -> Stage | Next:
    match message:
        case m.Press():
            racing.press(draft, seat_id, message)
        case m.BenchAnswer():
            bench.answer(draft, seat_id, message)
        case m.SkipToEnd():
            skipping.begin(draft, seat_id)
        case m.Late():
            racing.late(draft, seat_id, message)
        case m.Loaded(clue):
            media.note_loaded(draft, seat_id, clue)
        case m.Respell(words):
            approval.check_allowed(draft.show, "respell them")
            seating.respell(draft, seat_id, words)
        case m.Theme(name):
            draft.set_seat(seat_id, replace(draft.seat(seat_id), theme=name))
        case m.Leave():
            seating.leave(draft, seat_id)
        case m.ChooseTeam(team):
            teams.choose(draft, seat_id, team)
        case m.NameTeam():
            approval.check_allowed(draft.show, "name teams")
            teams.rename(draft, message, by=seat_id)
        case m.Object():
            objections.object_to(draft, seat_id, message)
            _uphold_objections(draft)
        case m.Declare():
            return declaring.declare(draft, seat_id, message)
        case _ if not isinstance(message, m.Device | m.Vouch):
            return flow.handler_of_turn(draft, message.turn).from_player(draft, seat_id, message)
    return None


def _uphold_objections(draft: Draft) -> None:
    """Uphold any that have carried. A threshold also falls when somebody has been gone a while."""
    for writer in objections.carried(draft):
        flow.follow(draft, objections.uphold(draft, writer))


def _start_clocks(draft: Draft) -> None:
    """Schedule what has been rendered. Once all of it has, the stage knows when it opens."""
    media.stop_waiting_if_due(draft)
    remarks.review(draft)
    cues.schedule(draft)
    show = draft.show
    if show.play and show.play.shown is None:
        read = next((cue for cue in show.cues if cue.id == show.play.read), None)
        if read and read.at is not None:
            draft.play = replace(show.play, shown=read.at)
    if show.stage.opens is None and not show.paused:
        opens = flow.handler(show.stage).start_clock(draft)
        if opens is not None:
            draft.show = replace(draft.show, stage=replace(show.stage, opens=opens))


def _time_out(draft: Draft) -> Stage | Next:
    if clocks.waiting_for_the_host(draft.show) is not None:
        return pausing.take_over(draft)
    return flow.handler(draft.show.stage).time_out(draft)
