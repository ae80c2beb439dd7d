"""Users' words for other programs: cells that stay text, and messages that fit a group chat."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

LONGEST_TEXT = 2000
"""A Discord message, counted in UTF-16 units, as the strictest chats count."""

_READ_AS_A_VALUE = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)
# Where the decimal mark is a comma, Excel starts a new cell at a semicolon, even within quotes.
_FORMULA_AFTER_A_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@])')


def sheet(headings: Mapping[str, str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """A CSV file, with a column for each key of `headings`."""
    text = io.StringIO()
    csv.DictWriter(text, headings, extrasaction="ignore").writerows([headings, *rows])
    # Without the byte-order mark, Excel reads the file in the system's old code page.
    return text.getvalue().encode("utf-8-sig")


def text_cell(name: str) -> str:
    """An apostrophe stops a spreadsheet from making a formula, number or date of a name."""
    plain = unicodedata.normalize("NFKC", name)
    starts_as_text = plain[0].isalpha() or unicodedata.category(plain[0]) == "So"
    name = _FORMULA_AFTER_A_SEMICOLON.sub(";'", name)
    return name if starts_as_text and not _READ_AS_A_VALUE.match(plain) else f"'{name}"


def chat_name(name: str) -> str:
    """Invisible marks stop @everyone from calling the chat, and Hebrew from turning the line."""
    name = name.replace("@", "@\N{ZERO WIDTH SPACE}")
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        name = f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}"
    return name


def chat_message(head: list[str], full: list[str], brief: list[str], foot: Sequence[str]) -> str:
    """A table as one message. If too long, its last lines become brief, and then are left out."""
    counts = range(len(full), -1, -1)
    drafts = [full[:n] + brief[n:] for n in counts]
    drafts += [[*brief[:n], f"and {len(full) - n} more"] for n in counts[1:]]
    for lines in drafts:
        text = "\n".join([*head, *lines, *foot])
        if len(text.encode("utf-16-le")) // 2 <= LONGEST_TEXT:
            break
    return text
