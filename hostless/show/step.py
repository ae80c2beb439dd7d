"""One input in; the next show, its facts and its effects out."""

from typing import NamedTuple

from msgspec.structs import asdict

from hostless.clues import Category
from hostless.errors import Refused
from hostless.show import (
    answering,
    attendance,
    clocks,
    console,
    cues,
    declaring,
    encore,
    ending,
    hosting,
    objections,
    opening,
    pausing,
    picking,
    racing,
    screens,
    seating,
    spotlight,
    stocking,
    wagering,
    writing,
)
from hostless.show import inputs as i
from hostless.show import messages as m
from hostless.show.facts import Fact, Happened
from hostless.show.scene import Scene
from hostless.show.script import Script
from hostless.show.settings import Settings
from hostless.show.stages import (
    Answering,
    Ballot,
    Closing,
    Lobby,
    Opening,
    Over,
    Picking,
    Racing,
    Revealing,
    Spotlit,
    Wagering,
    Writing,
)
from hostless.show.state import News, Show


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
) -> Show:
    """An empty lobby. `categories` are what was dealt for its `first_order`."""
    return Show(
        code=code,
        match=match,
        seed=seed,
        console_digest=console_digest,
        settings=settings,
        deck=stocking.first_deck(settings, categories),
        stage=Lobby(id=0),
        human=settings.host.human_host,
        human_next=settings.host.human_host,
    )


def step(show: Show, given: i.Input, now: float, script: Script) -> Stepped:
    """Raises `Refused` for an input that is stale, out of turn or against the rules."""
    scene = Scene(show, now, script)
    _handle(scene, given)
    if not scene.show.paused:  # Phones go to sleep in a pause, and that must overturn nothing.
        objections.act_if_carried(scene)
    if (due := clocks.attendance_deadline(scene.show)) is not None and due <= now:
        attendance.time_out(scene)
    _start_clocks(scene)
    due = clocks.stage_deadline(scene.show)
    if due is not None and due <= now:
        _time_out(scene)
        _start_clocks(scene)
    if scene.events:
        scene.set(news=News(scene.new_id(), tuple(scene.events)))
        scene.facts.append(Happened(tuple(scene.events)))
    return Stepped(scene.show, scene.facts, scene.effects)


def _handle(scene: Scene, given: i.Input) -> None:
    match given:
        case i.FromPlayer(player) | i.Reseat(player) | i.Photo(player) if _gone(scene.show, player):
            raise Refused("forbidden", "That seat is not in this room.")
        case i.Presence(player) | i.RoundTrip(player) if _gone(scene.show, player):
            pass
        case i.FromConsole(_, m.PlayAgain()):
            encore.play_again(scene)
        case i.FromConsole(_, m.Lock(locked)):
            scene.set(locked=locked)
        case i.FromPlayer(player, m.Device() as device):
            scene.amend_seat(player, **asdict(device))
        case i.FromScreen(screen, report):
            screens.amend(scene, screen, **asdict(report))
        case i.ScreenPresence(screen, online):
            screens.set_presence(scene, screen, online)
        case i.ScreenRoundTrip(screen, ms):
            screens.amend(scene, screen, round_trip_ms=ms)
        case i.FromPlayer() | i.FromConsole() | i.Sit() if isinstance(scene.show.stage, Over):
            raise Refused("illegal", "This match is over.")
        case i.FromPlayer(player, message):
            _from_player(scene, player, message)
        case i.FromConsole(operator, order):
            scene.set(console_heard=scene.now)
            console.handle(scene, operator, order)
        case i.Sit():
            seating.seat_person(scene, given)
        case i.Reseat(player, key_digest):
            seating.reseat(scene, player, key_digest)
        case i.Presence(player, online):
            seating.set_presence(scene, player, online)
            attendance.note(scene)
        case i.ConsolePresence(is_open):
            scene.set(console_open=is_open)
            answering.leave_an_empty_call(scene)
            attendance.note(scene)
        case i.RoundTrip(player, ms):
            scene.amend_seat(player, round_trip_ms=ms)
        case i.Photo(player, name):
            scene.amend_seat(player, photo=name)
        case i.Rendered():
            cues.rendered(scene, given)
        case i.Dealt():
            stocking.receive(scene, given)
        case i.Stalled():
            pausing.start_again(scene)
        case i.Restarted():
            attendance.recover(scene)
        case i.Expired() if not isinstance(scene.show.stage, Over):
            ending.end_early(scene)


def _gone(show: Show, player: str) -> bool:
    return player not in show.seats or show.seats[player].removed


def _from_player(scene: Scene, player: str, message: m.PlayerMessage) -> None:
    match message:
        case m.Respell(words):
            seating.respell(scene, player, words)
        case m.Object():
            objections.object_to(scene, player, message)
        case m.Vote():
            objections.vote(scene, player, message)
        case _ if scene.show.paused:
            raise Refused("paused", "The match is paused.")
        case m.Ready(turn) if isinstance(scene.show.stage, Spotlit):
            spotlight.skip(scene, turn, player)
        case m.Ready():
            opening.ready(scene, player, message)
        case m.Declare():
            declaring.declare(scene, player, message)
        case m.Pick():
            picking.click(scene, player, message)
        case m.SayPick():
            picking.say(scene, player, message)
        case m.Wager():
            wagering.place(scene, player, message)
        case m.SayWager():
            wagering.say(scene, player, message)
        case m.Write():
            writing.write(scene, player, message)
        case m.Press():
            racing.press(scene, player, message)
        case m.Late():
            racing.late(scene, player, message)
        case _ if isinstance(message, m.AnswerMessage):
            answering.handle(scene, player, message)


def _start_clocks(scene: Scene) -> None:
    """Schedule what has been rendered. Once all of it has, the stage knows when it opens."""
    cues.schedule(scene)
    show = scene.show
    if show.play and show.play.shown is None:
        read = next((cue for cue in show.cues if cue.id == show.play.read), None)
        if read and read.at is not None:
            scene.amend("play", shown=read.at)
    opens = cues.silence_from(show, scene.now)
    if isinstance(show.stage, Racing | Writing) and show.human:
        # The host's last word is still on its way down the call when they press the key.
        lag = max(show.settings.host.call_lag_ms, cues.lead(show))
        opens = scene.now + lag if show.stage.unarmed_since is None else None
    if show.stage.opens is None and opens is not None and not show.paused:
        scene.amend("stage", opens=opens)
        if isinstance(show.stage, Racing):
            scene.amend("race", arms=opens)


def _time_out(scene: Scene) -> None:
    match stage := scene.show.stage:
        case _ if clocks.waiting_for_the_host(scene.show) is not None:
            hosting.take_over(scene)
        case Opening():
            opening.ring_the_bell(scene)
        case Spotlit():
            spotlight.move_on(scene, stage)
        case Wagering():
            wagering.close(scene, stage)
        case Writing():
            writing.pens_down(scene)
        case Revealing():
            writing.time_out(scene, stage)
        case Picking():
            picking.time_out(scene, stage)
        case Racing() if scene.show.race:
            racing.close(scene, scene.show.race)
        case Answering():
            answering.time_out(scene, stage)
        case Ballot():
            objections.close_ballot(scene, stage.votes)
        case Closing():
            ending.declare(scene, stage.winners)
