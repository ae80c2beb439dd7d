"""A spreadsheet's cell as its author saw it: 25% and not 0.25, a date and not a count of days."""

import datetime
import re
from functools import lru_cache

from openpyxl.styles.numbers import is_date_format
from openpyxl.utils.datetime import from_excel

_ESCAPE = re.compile(r"_x00([01][0-9A-F])_")
_DATE_PARTS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|y+|m+|d+|;.*', re.I)


class Display:
    def __init__(
        self, strings: list[str], formats: dict[str, str], epoch: datetime.datetime
    ) -> None:
        self._strings, self._formats, self._epoch = strings, formats, epoch

    def show(self, value: str, kind: str, style: str) -> str:
        if kind == "n":
            return _number(value, self._formats.get(style, "")[:255], self._epoch)
        if kind == "b":
            return str(value == "1")
        if kind == "e":  # Such as #N/A.
            return ""
        text = self._strings[int(value)] if kind == "s" else value
        return _ESCAPE.sub(" ", text) if "_x" in text else text


@lru_cache(maxsize=16384)
def _number(stored: str, style: str, epoch: datetime.datetime) -> str:
    value = float(stored)
    if is_date_format(style) and 0 <= value < 2_900_000:
        moment = from_excel(value, epoch)
        if isinstance(moment, datetime.date):
            return _date(moment, style)
        return f"{moment:%H:%M:%S}".removesuffix(":00").removeprefix("0")
    if "%" in style:
        return f"{value * 100:.12g}%"
    if set(style) == {"0"} and value.is_integer():
        return str(int(value)).zfill(len(style))
    currency = re.search("[$£€]", style.replace("[$", "["))
    return f"{currency[0] if currency else ''}{value:.15g}"


def _date(date: datetime.date, style: str) -> str:
    """With the month in words, and without the parts that Excel made up: "July 4" has no year."""
    shown = {part[0].lower() for part in _DATE_PARTS.findall(style)}
    if "y" not in shown:
        return f"{date:%B} {date.day}"
    return f"{date:%B} {date.day}, {date.year}" if "d" in shown else f"{date:%B} {date.year}"
