"""Open Trivia DB's other encodings: it can send every value as base64, or as in a URL."""

from base64 import b64decode, b64encode
from contextlib import suppress
from urllib.parse import unquote_plus

from hostless.library.importing.formats.nesting import Record

_BASE64_TYPES = {b64encode(kind).decode() for kind in (b"multiple", b"boolean")}
_KEYS = ("type", "difficulty", "category", "question", "correct_answer")


def decoded(record: Record) -> Record:
    fields = record.fields
    if "correct_answer" not in fields or " " in (question := fields.get("question", " ")):
        return record
    keys = [key for key in _KEYS if key in fields]
    if fields.get("type") in _BASE64_TYPES:
        with suppress(ValueError):
            fields |= {key: b64decode(fields[key]).decode() for key in keys}
    elif "%20" in question or ("+" in question and question[0].isalpha()):
        fields |= {key: unquote_plus(fields[key]) for key in keys}
    return record
