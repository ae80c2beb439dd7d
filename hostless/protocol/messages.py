"""What clients can send. A tag is the socket event's name; see docs/protocol.md."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Words = Annotated[str, Meta(max_length=300)]
Alternatives = Annotated[tuple[Words, ...], Meta(max_length=10)]
PlayerId = Annotated[str, Meta(max_length=16)]
Milliseconds = Annotated[float, Meta(ge=-600_000, le=600_000)]
Dollars = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Skill = Literal["rookie", "regular", "champion"]
Microphone = Literal["unknown", "working", "unavailable"]
Recogniser = Literal["page", "browser"]
Latency = Annotated[float, Meta(ge=0, le=600_000)]


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag_field="event"):
    """A socket event. Each spells out its tag, so that the class can be renamed."""


class Pick(Message, frozen=True, tag="pick"):
    turn: int
    column: int
    row: int


class SayPick(Message, frozen=True, tag="say_pick"):
    turn: int
    words: Words
    alternatives: Alternatives = ()


class Press(Message, frozen=True, tag="press"):
    race: int
    ms: Milliseconds


class Late(Message, frozen=True, tag="late"):
    race: int
    ms: Milliseconds


class Listening(Message, frozen=True, tag="listening"):
    turn: int


class Hearing(Message, frozen=True, tag="hearing"):
    turn: int
    words: Words


class Typing(Message, frozen=True, tag="typing"):
    turn: int
    words: Words


class Answer(Message, frozen=True, tag="answer"):
    turn: int
    words: Words
    alternatives: Alternatives = ()
    typed: bool = False
    unfinished: bool = False
    """The speaker has only paused. Mike takes a right answer, and otherwise waits for the rest."""


class MicrophoneFailed(Message, frozen=True, tag="microphone_failed"):
    turn: int


class OnCall(Message, frozen=True, tag="on_call"):
    turn: int


class Wager(Message, frozen=True, tag="wager"):
    turn: int
    amount: Any
    """The amount, left for the rules to check, so that any fault is answered with the range."""
    sure: bool = False


class SayWager(Message, frozen=True, tag="say_wager"):
    turn: int
    words: Words
    alternatives: Alternatives = ()


class Write(Message, frozen=True, tag="write"):
    turn: int
    words: Words
    done: bool = False


class Object(Message, frozen=True, tag="object"):
    ruling: int
    player: PlayerId | None = None


class Vote(Message, frozen=True, tag="vote"):
    turn: int
    player: PlayerId | None


class Device(Message, frozen=True, tag="device"):
    sound: bool
    microphone: Microphone
    latency_ms: Latency = 0
    recogniser: Recogniser | None = None


class ScreenDevice(Message, frozen=True, tag="device"):
    """All that the room's own screen can send."""

    sound: bool
    latency_ms: Latency = 0


class Declare(Message, frozen=True, tag="declare"):
    extra: Annotated[str, Meta(max_length=20)]
    target: PlayerId | None = None
    amount: Dollars = 0
    withdraw: bool = False


class Respell(Message, frozen=True, tag="respell"):
    words: Annotated[str, Meta(max_length=40)]


class Ready(Message, frozen=True, tag="ready"):
    turn: int


class AddRobot(Message, frozen=True, tag="add_robot"):
    skill: Skill


class Strike(Message, frozen=True, tag="strike"):
    title: Words


class Start(Message, frozen=True, tag="start"):
    pass


class Skip(Message, frozen=True, tag="skip"):
    turn: int


class Rule(Message, frozen=True, tag="rule"):
    turn: int
    correct: bool


class Peek(Message, frozen=True, tag="peek"):
    clue: int


class Reverse(Message, frozen=True, tag="reverse"):
    ruling: int
    player: PlayerId | None = None


class ThrowOut(Message, frozen=True, tag="throw_out"):
    clue: int


class SetHost(Message, frozen=True, tag="set_host"):
    human: bool


class Choose(Message, frozen=True, tag="choose"):
    turn: int
    column: int
    row: int


class SetWager(Message, frozen=True, tag="set_wager"):
    turn: int
    amount: Any


class Arm(Message, frozen=True, tag="arm"):
    turn: int


class GiveUp(Message, frozen=True, tag="give_up"):
    turn: int


class Adjust(Message, frozen=True, tag="adjust"):
    player: PlayerId
    amount: Dollars


class Remove(Message, frozen=True, tag="remove"):
    player: PlayerId


class Lock(Message, frozen=True, tag="lock"):
    locked: bool


class PlayAgain(Message, frozen=True, tag="play_again"):
    pass


class Pause(Message, frozen=True, tag="pause"):
    pass


class Resume(Message, frozen=True, tag="resume"):
    pass


class End(Message, frozen=True, tag="end"):
    pass


AnswerMessage = Listening | Hearing | Typing | Answer | MicrophoneFailed | OnCall
PlayerMessage = (
    Pick
    | SayPick
    | Press
    | Late
    | AnswerMessage
    | Wager
    | SayWager
    | Write
    | Object
    | Vote
    | Device
    | Declare
    | Respell
    | Ready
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
    | Choose
    | SetWager
    | Arm
    | GiveUp
    | Adjust
    | Remove
    | Lock
    | PlayAgain
    | Pause
    | Resume
    | End
)
