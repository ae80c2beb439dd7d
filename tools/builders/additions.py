"""Merging the entries of knowledge/ into WordNet's things."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from hostless.judge.english.lexicon import Thing, key

from .entries import Entry, SourceError
from .wordnet import NOT_NOUNS, Usage, WordNet


class Additions:
    """What the entries add to WordNet: new things, and more names and makers for its own."""

    def __init__(self, source: WordNet, entries: Iterable[Entry]) -> None:
        self.things = {thing.id: thing for thing in source.things}
        """All things by id, WordNet's too."""
        self._wordnet: dict[str, list[Usage]] = defaultdict(list)
        for usage in sorted(source.usages, key=lambda usage: usage.rank):
            if usage.thing.kind not in NOT_NOUNS:
                self._wordnet[key(usage.lemma)].append(usage)
        self._added: dict[str, list[str]] = defaultdict(list)
        """The ids of the things that gain each name, by its key."""
        self._full_names: list[tuple[str, str]] = []
        for entry in entries:
            self._add(entry)

    def names(self) -> Iterator[tuple[str, list[Thing]]]:
        """The key of each added name, with the things that gain it, in the entries' order."""
        for filed, ids in self._added.items():
            yield filed, [self.things[id] for id in ids]

    def full_names(self) -> Iterator[tuple[Thing, list[str]]]:
        """The people who have a surname, each with the words of the name that ends in it."""
        return ((self.things[id], name.split()) for id, name in self._full_names)

    def _add(self, entry: Entry) -> None:
        if entry.parent is None:
            self._name(self._noun(entry.names[0], entry.place), entry.names[1:], entry.place)
            return
        parent, name = self._noun(entry.parent, entry.place), entry.names[0]
        thing = self._earlier(entry, parent.kind) or Thing(
            f"{len(self.things):x}", parent.kind, not name.islower(), (), "", (), ()
        )
        if not (thing.names and name.islower()):
            glosses = filter(None, dict.fromkeys([*thing.gloss.split("; "), entry.gloss]))
            parents = dict.fromkeys([*thing.parents, parent.id])
            thing = replace(thing, gloss="; ".join(glosses), parents=tuple(parents))
        names = entry.names
        if thing.kind == "person" and thing.is_individual and entry.surname:
            names += (entry.surname,)
            self._full_names.append((thing.id, "".join(name.rpartition(entry.surname)[:2])))
        self._name(thing, names, entry.place)

    def _name(self, thing: Thing, names: Iterable[str], place: str) -> None:
        for name in names:
            if not key(name):
                raise SourceError(f"{place}: {name!r} is too long, or has no letter or digit")
            if key(name) not in map(key, thing.names):
                thing = replace(thing, names=(*thing.names, name))
                self._added[key(name)].append(thing.id)
        self.things[thing.id] = thing

    def _earlier(self, entry: Entry, kind: str) -> Thing | None:
        """The thing of this kind that has the entry's first name already, with or without capitals.

        A person's surname does not count, or the singer Drake would be Sir Francis.
        """
        if entry.is_namesake:
            return None
        name = entry.names[0]
        filed = key(name)
        for id in (
            *(usage.thing.id for usage in self._wordnet[filed]),
            *self._added.get(filed, ()),
        ):
            thing = self.things[id]
            alike = any(key(n) == filed and n.islower() == name.islower() for n in thing.names)
            is_surname = kind == "person" and any(n.endswith(f" {name}") for n in thing.names)
            if thing.kind == kind and alike and not (is_surname and " " not in name):
                return thing
        return None

    def _noun(self, written: str, place: str) -> Thing:
        """WordNet's first sense of a noun, or the one whose number follows: "band#2"."""
        word, _, rank = written.partition("#")
        for usage in self._wordnet[key(word)]:
            if usage.lemma == word.lower() and str(usage.rank) == (rank or "1"):
                return self.things[usage.thing.id]
        raise SourceError(f"{place}: WordNet has no noun {written!r}")
