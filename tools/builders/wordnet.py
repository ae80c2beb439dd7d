"""Reading a WordNet dict folder, whose formats are in its manual: wndb(5) and senseidx(5)."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from hostless.judge.english.lexicon import Thing

_PARTS = {"noun": "n", "adj": "a", "verb": "v", "adv": "r"}
_KIND_OF_PART = {"a": "adjective", "v": "verb", "r": "adverb"}
NOT_NOUNS = frozenset(_KIND_OF_PART.values())
_PART_IN_SENSE_KEY = dict(zip("12345", "nvara", strict=True))
_FIRST_NOUN_FILE = 3
_NOUN_FILES = (
    "general", "act", "animal", "artifact", "attribute", "body", "cognition", "communication",
    "event", "feeling", "food", "group", "place", "motive", "object", "person", "phenomenon",
    "plant", "possession", "process", "quantity", "relation", "shape", "state", "substance", "time",
)  # fmt: skip


class Usage(Struct, frozen=True):
    lemma: str
    thing: Thing
    rank: int
    uses: int


class WordNet(Struct, frozen=True):
    things: list[Thing]
    usages: list[Usage]
    singulars: dict[str, list[str]]
    """By irregular plural."""


def read(folder: Path) -> WordNet:
    synsets = {
        part + line[:8]: line
        for name, part in _PARTS.items()
        for line in _lines(folder / f"data.{name}")
    }
    # Counting in order makes ids that are short, and that compress far better than offsets do.
    ids = {address: f"{number:x}" for number, address in enumerate(synsets)}
    things = {address: _thing(address, line, ids) for address, line in synsets.items()}
    usages = []
    for sense_key, offset, rank, uses in map(str.split, _lines(folder / "index.sense")):
        lemma, sense = sense_key.split("%")
        thing = things[_PART_IN_SENSE_KEY[sense[0]] + offset]
        usages.append(Usage(lemma.replace("_", " "), thing, int(rank), int(uses)))
    singulars = {plural: rest for plural, *rest in map(str.split, _lines(folder / "noun.exc"))}
    return WordNet(list(things.values()), usages, singulars)


def _lines(file: Path) -> Iterator[str]:
    """All but the licence, which is indented."""
    return (line for line in file.read_text(encoding="utf-8").splitlines() if line[:1].strip())


def _thing(address: str, line: str, ids: dict[str, str]) -> Thing:
    head, _, gloss = line.partition(" | ")
    _, file, _, count, *fields = head.split()
    end = 2 * int(count, 16)
    pointers = [fields[at : at + 3] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]

    def nouns(*symbols: str) -> tuple[str, ...]:
        found = (ids[part + to] for sign, to, part in pointers if sign in symbols and part == "n")
        return tuple(dict.fromkeys(found))

    return Thing(
        id=ids[address],
        kind=_KIND_OF_PART.get(address[0]) or _NOUN_FILES[int(file) - _FIRST_NOUN_FILE],
        is_individual=bool(nouns("@i")),
        names=tuple(re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in fields[:end:2]),
        gloss=re.sub(r'[;:]?\s*"[^"]*"', "", gloss).strip(),
        parents=nouns("@", "@i"),
        about=nouns("\\"),
    )
