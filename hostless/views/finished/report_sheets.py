"""The host's report as CSV files: one with a row for each pupil, and one for each clue."""

import re
from collections.abc import Callable, Iterable, Mapping

from hostless.protocol.report import GivenAnswer, Report
from hostless.protocol.section import as_json
from hostless.sharing import sheet, text_cell

_MARKS = {"answered": "Answers", "right": "Right", "wrong": "Wrong"}
_BENCH = {"bench_answers": "Bench answers", "bench_right": "Bench right"}
_KINDS = {None: "", "solo": "Daily Double", "write_in": "Final"}
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e]")
"""What would drive a terminal that the sheet is printed on."""


def by_pupil(report: Report) -> bytes:
    headings = {"name": "Pupil"}
    if any(pupil.team for pupil in report.pupils):
        headings["team"] = "Team"
    headings |= {"buzzes": "Buzzes", **_MARKS, **_bench_headings(report)}
    for clue in report.clues:
        headings |= {each: each for each in _category_headings(clue.title)}
    headings |= {"said": "What they said", "note": "Note"}
    rows = []
    for pupil in report.pupils:
        said = (f"Clue {answer.clue}: {_said(answer)}" for answer in pupil.answers)
        row = dict.fromkeys(headings, 0) | as_json(pupil)
        row |= {"name": pupil.name, "team": pupil.team, "said": " | ".join(said)}
        row |= {"answered": len(pupil.answers)}
        row |= {"note": ", ".join(["robot"] * bool(pupil.robot) + ["removed"] * pupil.removed)}
        for category in pupil.categories:
            right, wrong = _category_headings(category.title)
            row |= {right: category.right, wrong: category.wrong}
        rows.append(row)
    return _sheet(headings, rows)


def by_clue(report: Report) -> bytes:
    names = {pupil.player: pupil.name for pupil in report.pupils}
    headings = {"number": "Number", "title": "Category", "value": "Value", "kind": "Kind"}
    headings |= {"text": "Clue", "response": "Response", "buzzed": "Buzzed", **_MARKS}
    headings |= {**_bench_headings(report), "got": "Who got it", "said": "What was said"}
    rows = []
    for clue in report.clues:
        got = [names[answer.player] for answer in clue.answers if answer.correct]
        said = (f"{names[answer.player]}: {_said(answer)}" for answer in clue.answers)
        row = dict.fromkeys(_BENCH, 0) | as_json(clue)
        row |= {"kind": _KINDS[clue.kind], "buzzed": len(clue.buzzed)}
        row |= {"answered": len(clue.answers), "right": len(got)}
        row |= {"wrong": len(clue.answers) - len(got)}
        rows.append(row | {"got": ", ".join(got), "said": " | ".join(said)})
    return _sheet(headings, rows)


REPORT_SHEETS: dict[str, Callable[[Report], bytes]] = {"pupil": by_pupil, "clue": by_clue}


def _bench_headings(report: Report) -> dict[str, str]:
    return _BENCH if any(clue.bench_answers for clue in report.clues) else {}


def _category_headings(title: str) -> tuple[str, str]:
    return f"{title}: right", f"{title}: wrong"


def _said(answer: GivenAnswer) -> str:
    return f"{answer.heard or '(no words)'} ({'right' if answer.correct else 'wrong'})"


def _sheet(headings: Mapping[str, str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """A clue and its category are a host's words, so no text is trusted, even a heading's."""
    safe = ({key: _cell(row[key]) for key in headings} for row in rows)
    return sheet({key: _text(heading) for key, heading in headings.items()}, safe)


def _cell(value: object) -> object:
    return _text(value) if isinstance(value, str) else value


def _text(words: str) -> str:
    on_one_line = " ".join(_CONTROLS.sub(" ", words).split())
    return on_one_line and text_cell(on_one_line)
