"""What the judge knows of an answer, besides its clue and its words."""

from collections.abc import Sequence

from msgspec import Struct

from hostless.judge.talk import Room
from hostless.judge.verdict import Via


class Circumstances(Struct, frozen=True):
    """`judge_answer` says what each field means."""

    category: str
    alternatives: Sequence[str]
    earlier: str
    via: Via
    exact: bool
    room: Room
