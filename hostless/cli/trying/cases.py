"""The lines that `hostless try` reads for answers, picks and readings."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from hostless.cli.trying.jsonl import Case
from hostless.clues import Clue
from hostless.errors import UserError
from hostless.judge import Call, Judgement, Room, Via, judge_answer, judge_pick


class AnswerCase(Struct, frozen=True):
    answer: str
    said: str
    category: str = ""
    clue: str = ""
    accept: tuple[str, ...] | None = None
    prompt: tuple[str, ...] | None = None
    reject: tuple[str, ...] | None = None
    choices: tuple[str, ...] | None = None
    alternatives: tuple[str, ...] | None = None
    earlier: str | None = None
    via: Literal["voice", "typed"] | None = None
    after: str | None = None
    names: tuple[str, ...] | None = None
    exact: bool | None = None

    def run(self) -> Judgement:
        if self.choices and self.answer not in self.choices:
            raise UserError("`answer` is not one of the `choices`.")
        lists = (self.accept, self.prompt, self.reject, self.choices)
        accept, prompt, reject, offered = (listed or () for listed in lists)
        return judge_answer(
            Clue(self.clue, self.answer, accept, prompt, reject, offered),
            self.said,
            category=self.category,
            alternatives=self.alternatives or (),
            earlier=self.earlier or "",
            via=Via(self.via or Via.EAR),
            exact=bool(self.exact),
            room=Room(self.after or "", self.names or ()),
        )


class PickCase(Struct, frozen=True):
    categories: tuple[str, ...]
    values: tuple[int, ...]
    said: str
    open: tuple[tuple[int, int], ...] | None = None
    last_column: int | None = None
    multiplier: int = 1
    alternatives: tuple[str, ...] | None = None
    after: str | None = None
    names: tuple[str, ...] | None = None

    def run(self) -> Call:
        columns = range(len(self.categories))
        cells = {(column, row) for column in columns for row in range(len(self.values))}
        if not cells.issuperset(self.open or ()):
            raise UserError("`open` names a cell that is not on the board.")
        if self.last_column is not None and self.last_column not in columns:
            raise UserError("`last_column` is not on the board.")
        return judge_pick(
            self.said,
            titles=self.categories,
            values=self.values,
            open_cells=cells if self.open is None else set(self.open),
            last_column=self.last_column,
            multiplier=self.multiplier,
            alternatives=self.alternatives or (),
            room=Room(self.after or "", self.names or ()),
        )


def reading_case(data: Path) -> type[Case]:
    """Make the type of a case that Mike reads as he would on a server with this data folder."""
    from hostless.room import read_voices

    _, voices = read_voices(data / "voices")

    class ReadingCase(Struct, frozen=True):
        text: str

        def run(self) -> dict[str, str]:
            try:
                return {"spoken": voices["mike"].words(self.text)}
            except ValueError as error:
                return {"spoken": "", "reason": str(error)}

    return ReadingCase
