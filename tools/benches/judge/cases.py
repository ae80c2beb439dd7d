"""Labelled cases, scored for the judge and for plain rapidfuzz."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from hostless.cli.trying.cases import AnswerCase, PickCase
from hostless.errors import UserError
from hostless.judge import Verdict

from ..figures import Figures, percent
from ..files import read_lines
from . import baseline
from .timing import time_rulings

Cell = tuple[int | None, int | None]

_FINAL = (Verdict.CORRECT, Verdict.WRONG)
"""After any other verdict, the player may answer again."""


class Answer(AnswerCase, frozen=True, kw_only=True):
    expect: frozenset[Verdict]
    """The verdicts that count as right."""


class Pick(PickCase, frozen=True, kw_only=True):
    expect: Cell


def read(file: Path) -> list[Answer | Pick]:
    cases = []
    for number, line in enumerate(read_lines(file), 1):
        try:
            if line.strip():
                cases.append(_case(msgspec.json.decode(line, type=dict[str, object])))
        except msgspec.MsgspecError as error:
            raise UserError(f"{file}, line {number}: {error}") from None
    if len({type(case) for case in cases}) != 1:
        raise UserError(f"{file} must hold either answers or picks.")
    return cases


def _case(fields: dict[str, object]) -> Answer | Pick:
    if "categories" in fields:
        return msgspec.convert(fields, Pick)
    return msgspec.convert(fields, Answer)


def score(cases: list[Answer | Pick], *, spoken: bool) -> Figures:
    """Score the cases as written. With `spoken`, also score by voice the answers not typed."""
    figures: Figures = {"cases": len(cases), "ruling_ms": time_rulings(cases)}
    if answers := [case for case in cases if isinstance(case, Answer)]:
        figures["judge"] = _score_answers(answers, (case.run().verdict for case in answers))
        figures["rapidfuzz"] = _score_answers(answers, map(baseline.verdict, answers))
    if spoken and (
        aloud := [replace(case, via="voice") for case in answers if case.via != "typed"]
    ):
        figures["spoken"] = _score_answers(aloud, (case.run().verdict for case in aloud))
    if picks := [case for case in cases if isinstance(case, Pick)]:
        calls = (case.run() for case in picks)
        figures["judge"] = _score_picks(picks, ((call.column, call.row) for call in calls))
        figures["rapidfuzz"] = _score_picks(picks, map(baseline.cell, picks))
    return figures


def _score_answers(cases: list[Answer], verdicts: Iterable[Verdict]) -> Figures:
    ruled = [(case.expect, verdict) for case, verdict in zip(cases, verdicts, strict=True)]
    right = [verdict for expect, verdict in ruled if expect == {Verdict.CORRECT}]
    not_right = [verdict for expect, verdict in ruled if Verdict.CORRECT not in expect]
    wrong = [verdict for expect, verdict in ruled if expect == {Verdict.WRONG}]
    return {
        "agree": percent(verdict in expect for expect, verdict in ruled),
        "right_accepted": percent(verdict is Verdict.CORRECT for verdict in right),
        "right_ruled_wrong": percent(verdict is Verdict.WRONG for verdict in right),
        "wrong_accepted": percent(verdict is Verdict.CORRECT for verdict in not_right),
        "wrong_prompted": percent(verdict is Verdict.PROMPT for verdict in wrong),
        "wrong_given_second_try": percent(verdict not in _FINAL for verdict in wrong),
    }


def _score_picks(cases: list[Pick], cells: Iterable[Cell]) -> Figures:
    found = [(case.expect, cell) for case, cell in zip(cases, cells, strict=True)]
    return {
        "right_cell": percent(cell == expect for expect, cell in found),
        "wrong_cell": percent(None not in cell and cell != expect for expect, cell in found),
    }
