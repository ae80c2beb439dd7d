"""Measuring and evening out a table's rows."""

from hostless.library.importing.reading import Row


def filled(row: Row, start: int = 0) -> int:
    return sum(map(bool, map(str.strip, row.cells[start:])))


def padded(line: list[str], width: int) -> list[str]:
    return line + [""] * (width - len(line))
