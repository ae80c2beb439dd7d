"""Reading the text files in knowledge/, whose format is in the README there."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

_HEADING = re.compile(r"\[([^|]+?)(?: \| (.+))?\]")
_PARTICLES = frozenset(
    ("al", "bin", "da", "de", "del", "der", "di", "du", "la", "le", "van", "von")
)
_ALIASES = "aliases"


class SourceError(Exception):
    """A mistake in a source file. The message says where it is."""


class Entry(Struct, frozen=True):
    """One thing as a source file gives it."""

    place: str
    """The file and line, for errors."""
    names: tuple[str, ...]
    parent: str | None
    """WordNet's word for what it is. Without one, the first name is WordNet's word for it."""
    gloss: str
    is_namesake: bool
    """Whether it is another thing than the earlier ones of its name."""
    surname: str
    """What its surname is, if it is a person. Empty for a name that has none."""


def read(folder: Path) -> Iterator[Entry]:
    """The entries of every text file in the folder, in the order of the files' names."""
    for file in sorted(folder.glob("*.txt")):
        heading = None
        for place, line in lines(file):
            if found := _HEADING.fullmatch(line):
                heading = found
                continue
            if not heading:
                raise SourceError(
                    f"{place}: a heading such as [novel | novel by *] must come first"
                )
            parent, gloss = heading[1], heading[2] or heading[1].partition("#")[0]
            detail, _, things = line.rpartition(" > ")
            if bool(detail) != ("*" in gloss):
                raise SourceError(f"{place}: words before ' > ' and a * in the heading go together")
            for written in things.split(";"):
                yield _entry(place, written.strip(), parent, gloss.replace("*", detail))


def lines(file: Path) -> Iterator[tuple[str, str]]:
    """Each line that is neither blank nor a comment, after its place."""
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{file.name}:{number}", line.strip()


def _entry(place: str, written: str, parent: str, gloss: str) -> Entry:
    listed = [name.strip() for name in written.removeprefix("^").split("=")]
    names = tuple(form for name in listed for form in _forms(name.strip('"')))
    if any(not name or re.search(r'[][()|"\t>^]', name) for name in names):
        raise SourceError(f"{place}: cannot read the names in {written!r}")
    surname = "" if listed[0].startswith('"') else _surname(names[0])
    if parent == _ALIASES:
        return Entry(place, names, None, "", is_namesake=False, surname="")
    return Entry(place, names, parent, gloss, written.startswith("^"), surname)


def _forms(name: str) -> list[str]:
    """A name with its part in parentheses and without: Chicago Bulls, Bulls."""
    forms = re.sub(r"\((.*?)\)", r"\1", name), re.sub(r"\(.*?\)", "", name)
    return list(dict.fromkeys(" ".join(form.split()) for form in forms))


def _surname(name: str) -> str:
    _, *words = re.sub(r",? [JS]r\.$", "", name).split()
    start = next((at for at, word in enumerate(words) if word.lower() in _PARTICLES), -1)
    return " ".join(words[start:])
