"""Finding the clues in nested JSON. Each takes its category and round from what encloses it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from hostless.library.importing import cells
from hostless.library.importing.headers import TEXT_ROLES, offers, plain, role_of
from hostless.library.importing.limits import MAX_COLUMNS, MAX_ROWS_BY_COLUMN
from hostless.library.importing.reading import Unreadable

_INHERITED = ("category", "round", "note", "exact", "level", "date", "show")
ALWAYS_COLUMNS = (*_INHERITED, "value", "media", "accept", "wager")
"""Columns that every clue is given, since they may first appear far down a file."""

_NAMES = ("title", "name", "text", "label")
_CHOICE_TEXTS = ("text", "answer", "answertext", "option", "choice", "value", "content", *_NAMES)
_CONTAINER = re.compile(
    r".*(clues|questions|categories|rounds|games|results|items)(list)?"
    r"|boards?|cards|quiz|data|records|rows|entries|trivia|game|list"
)
_HELD = 2000
"""The most clues that wait for their category's title, which may follow them."""


@dataclass(slots=True)
class Record:
    fields: dict[str, str]
    listed: bool = False
    """Whether the record was a list of cells, with no keys."""
    where: str = ""
    titled_by: "Branch | None" = None
    """The object, if the record's category is only one of its keys."""


class Branch:
    """An object or a list that is being read."""

    def __init__(self, parent: "Branch | None", *, is_list: bool) -> None:
        self.parent, self.is_list = parent, is_list
        self.depth: int = parent.depth + 1 if parent else 0
        if parent:
            parent.children += 1
        self.key = ""
        """The key of the member being read."""
        self.children: int = 0
        self.fields: dict[str, str] = {}
        self.held: list[Record] = []
        self.has_clues = False
        """Whether clues have been found inside this branch."""
        self.questions = 0
        """How many of its keys are questions, as in {"Who hoots?": "an owl"}."""
        self.titles: set[str] = set()
        """The keys of this branch that have been taken for categories."""

    def put(self, value: str) -> None:
        self.questions += self.key.endswith("?")
        if len(self.fields) == MAX_ROWS_BY_COLUMN:
            raise Unreadable(f"has over {MAX_ROWS_BY_COLUMN:,} keys in one object; save it as CSV")
        if len(self.fields) < MAX_COLUMNS or self.questions:
            self.fields[str(len(self.fields)) if self.is_list else self.key] = value

    def about(self) -> dict[str, str]:
        fields = {plain(key): value for key, value in self.fields.items() if self.has_clues}
        return {
            "title": fields.get("title") or fields.get("name", ""),
            "credit": fields.get("credit") or fields.get("author", ""),
        }

    def close(self) -> list[Record]:
        """End this branch, and return the clues that are ready."""
        parent = self.parent
        assert parent
        aliases, texts = _survey(tuple(self.fields))
        outer = parent.parent
        if self.is_list and not self.has_clues:
            if parent.is_list and self.fields:
                self.held = [Record(self.fields, listed=True)]
            elif self.fields:
                parent.put(cells.LIST.join(self.fields.values()))
        elif self.questions > len(self.fields) / 2 and not texts:
            self.held += [Record({"clue": q, "response": a}) for q, a in self.fields.items()]
        elif not self.has_clues and _lists_choices(parent.key) and _are_labels(self.fields):
            parent.put(cells.LIST.join(self.fields.values()))
        elif outer and parent.is_list and _lists_choices(outer.key) and self._is_a_choice():
            self._put_choice(parent, outer)
        elif texts >= 2 or (not self.has_clues and parent.is_list and len(self.fields) >= 2):
            self.held = [Record(self.fields)]
            for role, key in aliases:
                self.fields.setdefault(role, self.fields[key])
            if not parent.is_list and cells.round_named(parent.key) and "title" in self.fields:
                self.fields.setdefault("category", self.fields["title"])
        elif not self.has_clues and (name := self._name() or self.fields.get("url")):
            parent.put(name)
        if not self.held and not self.has_clues:
            return []
        self._inherit()
        parent.has_clues = True
        parent.held += self.held
        return parent._release() if len(parent.held) > _HELD or not parent.depth else []

    def _is_a_choice(self) -> bool:
        """Whether this is one choice, as in {"text": "Paris", "correct": true}, and no clue."""
        asks = any(role_of(key) == "question" or plain(key) == "clue" for key in self.fields)
        return not self.has_clues and not asks

    def _put_choice(self, choices: "Branch", clue: "Branch") -> None:
        fields = {plain(key): value for key, value in self.fields.items()}
        text = next((fields[key] for key in _CHOICE_TEXTS if key in fields), "")
        choices.put(text)
        if any(cells.flag(fields.get(key, "")) for key in ("correct", "iscorrect", "right")):
            right = clue.fields.get("correct answer")
            clue.fields["correct answer"] = f"{right}{cells.LIST}{text}" if right else text

    def _release(self) -> list[Record]:
        self._inherit()
        released, self.held = self.held, []
        if not self.parent:
            return released
        self.parent.has_clues = True
        self.parent.held += released
        return self.parent._release()

    def _inherit(self) -> None:
        if self.titles:
            self._retitle()
        known = self._known() if self.has_clues and not self.is_list else {}
        key_title = ""
        if parent := self.parent:
            outer = parent.parent
            if parent.is_list and outer and plain(outer.key) in ("rounds", "boards"):
                known.setdefault("round", str(parent.children))
            elif parent.is_list and outer and self.is_list and "categories" in outer.fields:
                # The titles came first, in a list of their own.
                titles = outer.fields["categories"].split(cells.LIST)
                known["category"] = "".join(titles[parent.children - 1 : parent.children])
            elif not parent.is_list and not _CONTAINER.fullmatch(plain(parent.key)):
                role = _role_of_key(parent.key, len(self.held))
                if role == "category" and role not in known:
                    key_title = parent.key
                known.setdefault(role, parent.key)
        for record in self.held if known else ():
            for role, value in known.items():
                fits = not record.listed or (role == "category" and len(record.fields) == 2)
                if fits and not record.fields.get(role):
                    record.fields[role] = value
                    if parent and key_title and role == "category":
                        record.titled_by = parent
                        parent.titles.add(key_title)

    def _retitle(self) -> None:
        """Prefer an object's own name to the key of its only list, whatever that key may be."""
        named = (value for key, value in self.fields.items() if role_of(key) == "category")
        words = [value for value in self.fields.values() if cells.number(value) is None]
        is_listed = self.parent and self.parent.is_list and self.depth > 1
        title = (
            next(named, "") or self._name() or (words[0] if is_listed and len(words) == 1 else "")
        )
        if title and len(self.titles) == 1 and (self.depth > 1 or min(self.titles).islower()):
            for record in self.held:
                if record.titled_by is self:
                    record.fields["category"] = title

    def _known(self) -> dict[str, str]:
        aliases, _ = _survey(tuple(self.fields))
        known = {role: self.fields[key] for role, key in aliases if role in _INHERITED}
        if name := self._name():
            if "category" not in known and any(not r.fields.get("category") for r in self.held):
                known["category"] = name
            elif self.depth > 1 and len(self.titles) != 1:
                known.setdefault("round" if cells.round_named(name) else "show", name)
        return known

    def _name(self) -> str:
        return next((value for key, value in self.fields.items() if plain(key) in _NAMES), "")


def _lists_choices(key: str) -> bool:
    return offers(key) in ("list", "wrong")


def _are_labels(keys: Iterable[str]) -> bool:
    """Whether the keys are only the letters or the numbers of choices."""
    return all(key.isdigit() or offers(key) == "one" for key in keys)


def _role_of_key(key: str, clues: int) -> str:
    """The role of a key such as those in {"Rivers": [...]}, {"final": {...}} and {"200": {...}}."""
    if cells.number(key) is not None and not (clues > 1 and cells.is_year(key)):
        return "value"
    return "round" if cells.round_named(key) else "category"


@lru_cache(maxsize=64)
def _survey(keys: tuple[str, ...]) -> tuple[tuple[tuple[str, str], ...], int]:
    """The keys that stand for the usual columns, and how many hold a clue or a response."""
    roles = [(role_of(key), key) for key in keys]
    aliases = tuple((role, key) for role, key in roles if role in ALWAYS_COLUMNS)
    return aliases, sum(role in TEXT_ROLES for role, _ in roles)
