"""What clients can send. A tag is the socket event's name."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from hostless.protocol.message import Message as Message
from hostless.protocol.message import PlayerId
from hostless.protocol.naming import NamingMessage

Words = Annotated[str, Meta(max_length=300)]
BenchWords = Annotated[str, Meta(max_length=100)]
Alternatives = Annotated[tuple[Words, ...], Meta(max_length=10)]
TeamId = Annotated[str, Meta(max_length=16)]
Milliseconds = Annotated[float, Meta(ge=-600_000, le=600_000)]
Dollars = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Skill = Literal["rookie", "regular", "champion"]
Microphone = Literal["unknown", "working", "unavailable"]
Recogniser = Literal["page", "browser"]
ThemeName = Literal["fanfare", "stomp", "strut", "gallop", "surf", "villain", "arcade", "waltz"]
Instant = Annotated[int, Meta(ge=0, le=2**52)]
MOST_SEATS_ON_A_DEVICE = 4

Latency = Annotated[float, Meta(ge=0, le=600_000)]


class _InTurn(Message, frozen=True):
    turn: int


class FromABox(_InTurn, frozen=True, kw_only=True):
    """Words or a sum that a page may have kept for a while, and may send twice."""

    edited: Instant | None = None
    """When it was entered, on the server's clock. One older than `me.draft.edited` is `stale`."""


class ReadClock(Message, frozen=True, tag="clock"):
    """Ask for the server's time, which the acknowledgement gives as `now`."""


class Pick(_InTurn, frozen=True, tag="pick"):
    """Call a clue by clicking."""

    column: int
    row: int


class SayPick(_InTurn, frozen=True, tag="say_pick"):
    """Call a clue aloud. A category alone sets `stage.column`. Words that come during a remark of
    Mike's or Gene's, or that only repeat it, are `unsure`: listen from `stage.opens`."""

    words: Words
    alternatives: Alternatives = ()


class Press(Message, frozen=True, tag="press"):
    """Buzz, `ms` after this device armed. Negative is early."""

    race: int
    ms: Milliseconds


class Late(Message, frozen=True, tag="late"):
    """This device will arm `ms` after `race.arms`. Send it as soon as it is known."""

    race: int
    ms: Milliseconds


class Loaded(Message, frozen=True, tag="loaded"):
    """This device has `clue.picture` or `clue.sound`, or will do without. The reading waits up to
    3 s for everyone in the ring to say so."""

    clue: int


class Listening(_InTurn, frozen=True, tag="listening"):
    """The microphone is live. The answer's clock starts again, once, from now or from 2 s after
    `stage.opens`, whichever is earlier."""


class Hearing(FromABox, frozen=True, tag="hearing"):
    """The words so far. Speech under way earns extra time."""

    words: Words
    """Empty says that there is speech, and leaves the last words standing."""


class Typing(FromABox, frozen=True, tag="typing"):
    """The text so far. It earns a typist's time."""

    words: Words


class Answer(FromABox, frozen=True, tag="answer"):
    """The answer. If it answers nothing ("um"), the turn goes on."""

    words: Words
    alternatives: Alternatives = ()
    typed: bool = False
    """It is allowed slips of typing, not mishearings, and Mike repeats it if it is right."""
    unfinished: bool = False
    """The speaker has only paused. A right answer is taken, and any other counts as `hearing`, as
    does any answer to a clue with `choices`."""


class MicrophoneFailed(_InTurn, frozen=True, tag="microphone_failed"):
    """Move to typing with fresh time, once."""


class OnCall(_InTurn, frozen=True, tag="on_call"):
    """Answer aloud on the call, for a console to rule. Needs `room.console`."""


class Wager(FromABox, frozen=True, tag="wager"):
    """Wager, or correct a wager."""

    amount: Any
    """Anything but a whole number within `me.limits` is refused as `illegal`, with the range."""
    sure: bool = False
    """Leave no time for a correction."""
    unfinished: bool = False
    """The sum only stands in the box. It is not shown, the stage waits, and at the deadline it
    counts if it is allowed. No `amount` is refused, and null is an empty box."""


class SayWager(FromABox, frozen=True, tag="say_wager"):
    """Wager aloud: "twelve hundred", "all of it"."""

    words: Words
    alternatives: Alternatives = ()


class Write(FromABox, frozen=True, tag="write"):
    """Your write-in so far. The last one to arrive in time counts."""

    words: Words
    done: bool = False
    """You need no more time."""


class BenchAnswer(Message, frozen=True, tag="bench_answer"):
    """Your one typed answer to `clue.id`, while `me.bench.open`. For a choice, send its `text`."""

    clue: int
    words: BenchWords


class SkipToEnd(Message, frozen=True, tag="skip_to_end"):
    """Have the robots play the match out at once, while `me.can_skip`."""


class Object(Message, frozen=True, tag="object"):
    """Object to `ruling.id`."""

    ruling: int
    player: PlayerId | None = None
    """In a write-in, whose ruling. Any of them can be named until the match is over."""


class Vote(_InTurn, frozen=True, tag="vote"):
    """In a ballot, say who takes the clue. Null throws it out. A vote can be changed."""

    player: PlayerId | None


class Device(Message, frozen=True, tag="device"):
    """Describe this device. Cues allow for the latency of its sound; the rest is for consoles."""

    sound: bool
    microphone: Microphone
    latency_ms: Latency = 0
    recogniser: Recogniser | None = None
    """Leave it out if you type, or do not know yet."""
    on_trial: bool = False
    """The microphone is open for a check, outside any turn."""
    seats: Annotated[int, Meta(ge=1, le=MOST_SEATS_ON_A_DEVICE)] = 1
    """How many seats share it. Secret wagers, write-ins and ballots allow time for each in turn."""


class ScreenDevice(Message, frozen=True, tag="device"):
    """Describe the room's own screen, which counts as muted until it does."""

    sound: bool
    latency_ms: Latency = 0


class Declare(Message, frozen=True, tag="declare"):
    """Use an extra, on the terms in `me.offers`, or take one back."""

    extra: Annotated[str, Meta(max_length=20)]
    target: PlayerId | None = None
    amount: Dollars = 0
    withdraw: bool = False


class Respell(Message, frozen=True, tag="respell"):
    """How the voices should say your name. Empty goes back to its spelling."""

    words: Annotated[str, Meta(max_length=40)]


class Theme(Message, frozen=True, tag="theme"):
    """Choose the entrance theme that the watch screen plays for you."""

    name: ThemeName


class Leave(Message, frozen=True, tag="leave"):
    """In the lobby, give up your seat. Its key stops working."""


class Ready(_InTurn, frozen=True, tag="ready"):
    """Ask to skip the opening rules, or end your own moment in the spotlight."""


class Vouch(Message, frozen=True, tag="vouch"):
    """Allow or refuse one of `seat_requests`, if you are among its `vouchers`."""

    request: int
    allow: bool


class ChooseTeam(Message, frozen=True, tag="choose_team"):
    """In the lobby, join one of `teams`, if `settings.teams_chosen`."""

    team: TeamId


class NameTeam(Message, frozen=True, tag="name_team"):
    """Name a team, in up to 20 characters. Its captain can in the lobby, and a console at any
    time. Empty goes back to its default."""

    team: TeamId
    name: Words


class MovePlayer(Message, frozen=True, tag="move_player"):
    """Put a player in a team, in the lobby or between clues. Scores stay with the teams. Once the
    match has started, a team's last member cannot leave it."""

    player: PlayerId
    team: TeamId


class SetCaptain(Message, frozen=True, tag="set_captain"):
    """Make a person the captain of their team. A team-mate stands in while they are offline."""

    player: PlayerId


class DrawTeams(Message, frozen=True, tag="draw_teams"):
    """In the lobby, share everyone among the teams afresh, by lot."""


class AddRobot(Message, frozen=True, tag="add_robot"):
    """Seat a robot."""

    skill: Skill


class Strike(Message, frozen=True, tag="strike"):
    """In the lobby, replace a category of `lineup`, for good. A room can strike 100. With only
    the host's clues, nothing takes its place."""

    title: Words


class Start(Message, frozen=True, tag="start"):
    """Start the match, if it has its game's `fewest_players`."""


class Skip(_InTurn, frozen=True, tag="skip"):
    """Cut the opening rules, an introduction or an anecdote short."""


class Rule(_InTurn, frozen=True, tag="rule"):
    """Rule on the answer being given, or the write-in being revealed."""

    correct: bool


class Peek(Message, frozen=True, tag="peek"):
    """Show the response of `clue.id`. The room is told, and an operator with a seat is out of that
    clue's races. One who has yet to wager, answer or write cannot peek."""

    clue: int
    sharing: Annotated[tuple[PlayerId, ...], Meta(max_length=MOST_SEATS_ON_A_DEVICE)] = ()
    """The seats on the operator's device. They see it too, so the same holds for them."""


class Reverse(Message, frozen=True, tag="reverse"):
    """Settle the last ruled clue the other way."""

    ruling: int
    player: PlayerId | None = None
    """The answerer to give the clue to. In a write-in, whose ruling to turn the other way."""


class ThrowOut(Message, frozen=True, tag="throw_out"):
    """Throw out the live clue (`clue.id`) or the last ruled one (`ruling.clue`)."""

    clue: int


class SetHost(Message, frozen=True, tag="set_host"):
    """Take the match from Mike, or hand it to him: after this clue if one from the board is
    live, and otherwise at once."""

    human: bool


class Choose(_InTurn, frozen=True, tag="choose"):
    """Put up the clue that the holder called."""

    column: int
    row: int


class SetWager(FromABox, frozen=True, tag="set_wager"):
    """Set the open wager that its player called."""

    amount: Any
    unfinished: bool = False
    """As in `wager`."""


class Arm(_InTurn, frozen=True, tag="arm"):
    """A human host has finished reading. The buzzers arm, or the time to write starts,
    `settings.call_lag_ms` later, or as soon as the ring's slowest link allows. A
    `clue.sound` plays first. On a solo clue, this only plays that."""


class GiveUp(_InTurn, frozen=True, tag="give_up"):
    """Call a stumper without waiting for the lights."""


class Adjust(Message, frozen=True, tag="adjust"):
    """Add to a score in the ring, or take from it. A wager counts only as far as the new score
    allows. In `closing` the result follows, and one who went out on the last clue can be named."""

    player: PlayerId
    amount: Dollars


class Remove(Message, frozen=True, tag="remove"):
    """Take a player out for good. One in the ring can go only between clues."""

    player: PlayerId


class SetJunior(Message, frozen=True, tag="set_junior"):
    """Mark a person as a junior, or take the mark off, while no clue is live. It outlasts the
    match. A junior has a head start and more time, needs no question, and pays for no miss
    except with a wager."""

    player: PlayerId
    junior: bool


class DecideSeat(Message, frozen=True, tag="decide_seat"):
    """Allow or refuse one of `seat_requests`."""

    request: int
    allow: bool


class Lock(Message, frozen=True, tag="lock"):
    """Refuse new players and keyless watchers, or stop. A lock lasts through `play_again`."""

    locked: bool


class PlayAgain(Message, frozen=True, tag="play_again"):
    """Once the match is over, open a new one in this room, with its seats, keys and settings.
    With no fields the deal goes on, and a room that plays only its host's clues has them again."""

    board: Literal["same", "library"] | None = None
    """Play the brought clues again from the start, or leave them for the library's."""
    brought: Annotated[str, Meta(max_length=64)] | None = None
    """In place of `board`: the name of other clues, which no room has used. They take a moment
    to fetch, so wait for the acknowledgement before you send more."""
    only_brought: bool | None = None
    """As in `POST /api/rooms`. Absent, it stays as it was."""


class Pause(Message, frozen=True, tag="pause"):
    """Pause the match."""


class Resume(Message, frozen=True, tag="resume"):
    """End a pause. The interrupted opening, read, answer, pick or ballot starts again."""


class End(Message, frozen=True, tag="end"):
    """End the match now. The highest score in the ring wins."""


AnswerMessage = Listening | Hearing | Typing | Answer | MicrophoneFailed | OnCall
PlayerMessage = (
    Pick
    | SayPick
    | Press
    | Late
    | Loaded
    | AnswerMessage
    | Wager
    | SayWager
    | Write
    | BenchAnswer
    | SkipToEnd
    | Object
    | Vote
    | Device
    | Declare
    | Respell
    | Theme
    | Leave
    | Ready
    | Vouch
    | ChooseTeam
    | NameTeam
)
ConsoleMessage = (
    AddRobot
    | Strike
    | Start
    | Skip
    | Rule
    | Peek
    | Reverse
    | ThrowOut
    | SetHost
    | SetJunior
    | MovePlayer
    | SetCaptain
    | NameTeam
    | DrawTeams
    | Choose
    | SetWager
    | Arm
    | GiveUp
    | Adjust
    | Remove
    | DecideSeat
    | NamingMessage
    | Lock
    | PlayAgain
    | Pause
    | Resume
    | End
)
