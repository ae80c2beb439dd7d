"""Nonsense in the shape of the televised archive: its columns, lengths, wagers and gaps."""

import csv
import datetime
import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

HEADER = ("air_date", "round", "category", "value", "comments", "answer", "question")
FORMATS = ("tsv", "json", "xlsx")

_FIRST_NIGHT = datetime.date(1985, 1, 1)
_COMMON = ("this", "the", "of", "in", "a", "&", "these", "was", "1912", '"so"', "café", "here")


def write(path: Path, size: int) -> None:
    """Write rows in random order, which is the hardest case for gathering a category."""
    rows = list(islice(_rows(), size))
    Random(1).shuffle(rows)
    if path.suffix == ".xlsx":
        import openpyxl

        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in (HEADER, *rows):
            sheet.append(row)
        book.save(path)
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".json":
            json.dump([dict(zip(HEADER, row, strict=True)) for row in rows], file)
        else:
            csv.writer(file, delimiter="\t").writerows((HEADER, *rows))


def _rows() -> Iterator[tuple[str, ...]]:
    rng = Random(0)
    words = ["".join(rng.choices("aeioubcdfglmnprst", k=rng.randint(3, 9))) for _ in range(9000)]
    words += _COMMON * 250

    def phrase(length: int) -> str:
        return " ".join(rng.choices(words, k=length))

    for game in count():
        night = str(_FIRST_NIGHT + datetime.timedelta(days=game * 7 // 4))
        for board in (1, 2) * 6:
            title = phrase(2).upper()
            comment = f"(Host: Each response is {phrase(3)}.)" if rng.random() < 0.05 else ""
            for rung in range(1, 6):
                value = 200 * board * rung if rng.random() > 0.05 else 100 * rng.randint(1, 50)
                clue = phrase(15) + (" seen here" if rng.random() < 0.01 else "")
                yield night, str(board), title, f"${value}", comment, clue, phrase(2)
        yield night, "3", phrase(2).upper(), "", "", phrase(20), phrase(2)
