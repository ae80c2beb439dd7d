"""Writing the parts of a Markdown page."""

from collections.abc import Iterable, Sequence


def page(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(map(_row, (headings, ["---"] * len(headings), *rows)))


def number(value: float) -> str:
    return f"{int(value) if value == int(value) else value:,}"


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
