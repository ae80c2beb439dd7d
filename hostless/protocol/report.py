"""The host's report on a finished match: by pupil, and by clue."""

from msgspec import field

from hostless.protocol.messages import Skill
from hostless.protocol.section import Section
from hostless.protocol.view import SpecialClue


class GivenAnswer(Section):
    """An answer that counted, as it was last ruled."""

    clue: int
    """Its clue's `number`."""
    player: str
    correct: bool = False
    heard: str = ""
    """Absent if they gave no answer in time, or gave it aloud to a human host."""


class CategoryAnswers(Section):
    title: str
    right: int
    wrong: int


class PupilReport(Section):
    player: str
    name: str
    buzzes: int
    """As `attempts` in the standings."""
    right: int
    wrong: int
    team: str = ""
    """Its name."""
    robot: Skill | None = None
    removed: bool = False
    categories: list[CategoryAnswers] = []
    """Those in which they answered."""
    answers: list[GivenAnswer] = []
    bench_right: int = 0
    bench_answers: int = 0


class ClueReport(Section):
    number: int
    """From 1, in the order of play."""
    title: str
    value: int
    text: str
    response: str
    kind: SpecialClue | None = field(default=None, name="manner")
    buzzed: list[str] = []
    """The players who pressed in time, in any of its races."""
    answers: list[GivenAnswer] = []
    bench_right: int = 0
    bench_answers: int = 0


class Report(Section):
    code: str
    match: str
    mode: str
    ended: int
    pupils: list[PupilReport]
    """One for each row of the standings, by team and then by name."""
    clues: list[ClueReport]
    """None that was thrown out, or cut short before any answer."""
