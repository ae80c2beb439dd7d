"""Text in which each clue takes several lines: OpenTriviaQA, Aiken, or "Q:" and then "A:"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from hostless.library.importing.cells import LIST
from hostless.library.importing.formats import delimited
from hostless.library.importing.formats.text import Text, as_typed
from hostless.library.importing.reading import Row, Sheet

_QUESTION = re.compile(r"#Q\b|(?:Q|Question|Clue) ?\d* ?(?:[:.)]|- )|\d{1,4}[.)] ", re.I)
_ANSWER = re.compile(r"\^ |(?:(?:Correct )?Answer|Ans|Response|Correct) ?\d* ?:", re.I)
_SHORT_ANSWER = re.compile(r"A ?\d* ?(?::|[-.)] )", re.I)
_SECOND_CHOICE = re.compile(r"\*?B ?[-:.)] ", re.I)
_CHOICE = re.compile(r"\(?([A-Ha-h])(?:[.):]| -) |([A-H]) ")
_FURTHER_CHOICE = re.compile(r"\s\(?[B-Hb-h]\) |(?<=\s)\s[B-H]\. ")
_TICKED = re.compile(r"^\*(?=\(?[A-H][.)] )|(?<!\*)(?: \*|\(correct\)|[✓✔✅])$", re.I)
_REMARK = re.compile(
    r"(?:Explanation|Feedback|Hint|Note|Source|Reference|Point|Mark|Difficulty)s? ?:", re.I
)
_TITLE = re.compile(r"(?:Category|Topic) ?\d* ?:|#+ ", re.I)
# A board may have "Answer:" on the second line of a quoted cell.
_IN_A_CELL = re.compile(r'[,;\t]"[^"\n]+\n(?:A|Ans|Answer|Response) ?:[^"\n]+"', re.I)
_HEADER = ["Category", "Clue", "Response", "Choices"]
_MOST_LINES = 50


@dataclass
class _Question:
    line: int
    is_labelled: bool
    text: list[str]
    choices: list[str] = field(default_factory=list)
    response: str | None = None

    @property
    def is_heading(self) -> bool:
        unanswered = self.response is None and not self.choices
        return unanswered and not self.is_labelled and not self.text[-1].endswith("?")


def sheet(source: Text) -> Sheet | None:
    """Read the text as labelled lines, or give None if few of its lines label an answer."""
    lines = [_bare(line) for line in delimited.sample_lines(source.opening)]
    if delimited.count_separated(lines) > 0.6 * len(lines) or _IN_A_CELL.search(source.opening):
        return None

    def count(label: re.Pattern[str]) -> int:
        return sum(bool(label.match(line)) for line in lines)

    answer = _ANSWER
    # "A:" is short for the answer only if there are questions, and no choice B.
    if count(_SHORT_ANSWER) > count(_ANSWER) and count(_QUESTION) and not count(_SECOND_CHOICE):
        answer = _SHORT_ANSWER
    ticked = sum(bool(_CHOICE.match(line)) for line, is_right in map(_unticked, lines) if is_right)
    if count(answer) + ticked <= len(lines) / 10:
        return None
    return Sheet("", _rows(source.lines(), answer), keyed=True)


def _bare(line: str) -> str:
    """A line without the bold that Markdown gives its label."""
    return as_typed(line.replace("**", "", 2) if "**" in line[:8] else line)


def _unticked(line: str) -> tuple[str, bool]:
    """A line without the mark of the right choice, and whether it had one."""
    words, ticks = _TICKED.subn("", line)
    return words.strip(), bool(ticks)


def _rows(lines: Iterable[str], answer: re.Pattern[str]) -> Iterator[Row]:
    yield Row("", _HEADER)
    title = ""
    for each in _questions(lines, answer):
        text = " ".join(each.text)
        if each.is_heading:
            title = _TITLE.sub("", text, count=1).removesuffix(":")
        else:
            yield Row(
                f"line {each.line}", [title, text, each.response or "", LIST.join(each.choices)]
            )


def _questions(lines: Iterable[str], answer: re.Pattern[str]) -> Iterator[_Question]:
    held: _Question | None = None
    after_gap = False
    for number, line in enumerate(map(_bare, lines), 1):
        if not line:
            after_gap = True
            continue
        asked, label = _QUESTION.match(line), answer.match(line)
        unticked, is_right = _unticked(line)
        if held and held.response is None and label:
            held.response = line[label.end() :]
        elif held and not label and (choice := _next_choice(held, unticked, after_gap=after_gap)):
            held.choices += _FURTHER_CHOICE.split(choice)
            if is_right and held.response is None:
                held.response = held.choices[-1]
        elif held and held.response is not None and _REMARK.match(line):
            pass
        elif held and held.response == "" and not (asked or after_gap):
            held.response = line
        elif held and not asked and _goes_on(held, line, after_gap=after_gap):
            held.text.append(line)
        else:
            if held:
                yield held
            # An answer that follows no question is reported, and is not taken for a title.
            held = _Question(number, bool(asked or label), [line[asked.end() :] if asked else line])
        after_gap = False
    if held:
        yield held


def _next_choice(question: _Question, line: str, *, after_gap: bool) -> str:
    """The line's text, if it has the next letter. A bare "A" may only begin a sentence."""
    match = _CHOICE.match(line)
    if not match or ord((match[1] or match[2]).upper()) != ord("A") + len(question.choices):
        return ""
    return line[match.end() :] if match[1] or (question.response and not after_gap) else ""


def _goes_on(question: _Question, line: str, *, after_gap: bool) -> bool:
    """Whether a line is more of the question's text."""
    is_open = question.response is None and not question.choices
    is_titled = _TITLE.match(question.text[0]) or _TITLE.match(line)
    is_apart = after_gap and not question.is_labelled
    return is_open and not is_titled and not is_apart and len(question.text) < _MOST_LINES
