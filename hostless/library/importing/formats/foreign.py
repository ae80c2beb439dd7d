"""Refusing by name the formats that are not read, so that none is taken for CSV."""

import re

from hostless.library.importing.formats.delimited import count_separated
from hostless.library.importing.reading import Unreadable

_SAVE_AS = "save it as .xlsx or CSV"
_RETYPE = f"put the clues in a spreadsheet and {_SAVE_AS}"
_MARKS = {
    b"\xd0\xcf\x11\xe0": f"is an old Office file (.xls), or has a password; {_SAVE_AS}",
    b"%PDF": f"is a PDF; {_RETYPE}",
    b"{\\rtf": "is rich text; save it as plain text",
    b"\x1f\x8b": "is compressed; unpack it first",
    b"\x89PNG": "is a picture, not a file of clues",
    b"\xff\xd8\xff": "is a picture, not a file of clues",
    b"SQLite format": "is a database; export its clues as CSV",
}
_SIGAME = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<package\b")
_MARKUP = re.compile(r"\s*<(!doctype|html|\?xml|table|meta|quiz)", re.I)
_GIFT = re.compile(
    r"\{(?:\s*+(?:[=~][^{}]*+|#\s*+[\d=-][^{}]*+|(?:T|F|TRUE|FALSE)(?:#[^{}]*+)?))\}"
)
_YAML_LINE = re.compile(r"\s*+-(?: |$)|\s+\S|[\w\"' -]{1,60}:(?: |$)|.*:\s*$|.*: \[.*\]$|---")
_YAML_NESTING = re.compile(
    r": *\n+(?: *- | +\S)|^ *- (?:\w+: .*\n +\w+:|[\[{])|: \[.*\]$|\A---$", re.M
)


def refuse_bytes(opening: bytes) -> None:
    for mark, cause in _MARKS.items():
        if opening.startswith(mark):
            raise Unreadable(cause)


def refuse_text(opening: str) -> None:
    if _SIGAME.match(opening):
        raise Unreadable(f"is from a SIGame package; {_RETYPE}")
    if _MARKUP.match(opening):
        raise Unreadable(f"is a web page or XML; open it in a spreadsheet and {_SAVE_AS}")
    lines = [line[:500] for line in opening.split("\n")[:300] if not line.startswith(("#", "//"))]
    text = "\n".join(lines).strip()
    filled = [line for line in lines if line.strip()]
    is_table = count_separated(_GIFT.sub("", line) for line in filled) > len(filled) / 2
    # Each of GIFT's questions is a paragraph, with its answers in braces.
    if len(_GIFT.findall(text)) > text.count("\n\n") / 3 and not is_table:
        raise Unreadable(f"is in Moodle's GIFT format; {_RETYPE}")
    fitting = sum(bool(_YAML_LINE.match(line)) for line in filled)
    if fitting > 0.8 * len(filled) and _YAML_NESTING.search(text):
        raise Unreadable(f"is YAML; convert it to JSON, or {_RETYPE}")
