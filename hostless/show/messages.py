"""What clients can send. A tag is the socket event's name; see docs/protocol.md."""

import re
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


def _event_name(class_name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", class_name).lower()


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag=_event_name, tag_field="event"):
    pass


class Pick(Message, frozen=True):
    turn: int
    column: int
    row: int


class SayPick(Message, frozen=True):
    turn: int
    words: Words
    alternatives: Alternatives = ()


class Press(Message, frozen=True):
    race: int
    ms: Milliseconds


class Late(Message, frozen=True):
    race: int
    ms: Milliseconds


class Listening(Message, frozen=True):
    turn: int


class Hearing(Message, frozen=True):
    turn: int
    words: Words


class Typing(Message, frozen=True):
    turn: int
    words: Words


class Answer(Message, frozen=True):
    turn: int
    words: Words
    alternatives: Alternatives = ()
    typed: bool = False
    unfinished: bool = False
    """The speaker has only paused. Mike takes a right answer, and otherwise waits for the rest."""


class MicrophoneFailed(Message, frozen=True):
    turn: int


class OnCall(Message, frozen=True):
    turn: int


class Wager(Message, frozen=True):
    turn: int
    amount: Any
    """Checked against the rules, so that whatever is wrong with it is answered with the range."""
    sure: bool = False


class SayWager(Message, frozen=True):
    turn: int
    words: Words
    alternatives: Alternatives = ()


class Write(Message, frozen=True):
    turn: int
    words: Words
    done: bool = False


class Object(Message, frozen=True):
    ruling: int
    player: PlayerId | None = None


class Vote(Message, frozen=True):
    turn: int
    player: PlayerId | None


class Device(Message, frozen=True):
    sound: bool
    microphone: Microphone
    latency_ms: Latency = 0
    recogniser: Recogniser | None = None


class ScreenDevice(Message, frozen=True, tag="device"):
    """All that the room's own screen can send."""

    sound: bool
    latency_ms: Latency = 0


class Declare(Message, frozen=True):
    extra: Annotated[str, Meta(max_length=20)]
    target: PlayerId | None = None
    amount: Dollars = 0
    withdraw: bool = False


class Respell(Message, frozen=True):
    words: Annotated[str, Meta(max_length=40)]


class Ready(Message, frozen=True):
    turn: int


class AddRobot(Message, frozen=True):
    skill: Skill


class Strike(Message, frozen=True):
    title: Words


class Start(Message, frozen=True):
    pass


class Skip(Message, frozen=True):
    turn: int


class Rule(Message, frozen=True):
    turn: int
    correct: bool


class Peek(Message, frozen=True):
    clue: int


class Reverse(Message, frozen=True):
    ruling: int
    player: PlayerId | None = None


class ThrowOut(Message, frozen=True):
    clue: int


class SetHost(Message, frozen=True):
    human: bool


class Choose(Message, frozen=True):
    turn: int
    column: int
    row: int


class SetWager(Message, frozen=True):
    turn: int
    amount: Any


class Arm(Message, frozen=True):
    turn: int


class GiveUp(Message, frozen=True):
    turn: int


class Adjust(Message, frozen=True):
    player: PlayerId
    amount: Dollars


class Remove(Message, frozen=True):
    player: PlayerId


class Lock(Message, frozen=True):
    locked: bool


class PlayAgain(Message, frozen=True):
    pass


class Pause(Message, frozen=True):
    pass


class Resume(Message, frozen=True):
    pass


class End(Message, frozen=True):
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
