"""The protocol's structs as JSON Schemas, with each field's docstring as its description."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from types import ModuleType
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from hostless.games import GAMES
from hostless.protocol import (
    bench,
    decisions,
    events,
    leagues,
    messages,
    organising,
    report,
    rooms,
    stages,
    standings,
    teams,
    view,
)
from hostless.protocol.section import Section

Schema = dict[str, Any]
Kind = type[Struct]

MODULES = (
    rooms,
    view,
    stages,
    bench,
    teams,
    decisions,
    events,
    standings,
    report,
    leagues,
    organising,
)
SENDERS: dict[str, tuple[Kind, ...]] = {
    "anyone": (messages.ReadClock,),
    "player": get_args(messages.PlayerMessage),
    "console": get_args(messages.ConsoleMessage),
    "screen": (messages.ScreenDevice,),
}
PARTS: dict[Kind, Kind] = {
    view.Player: view.PlayerPart,
    view.Tally: view.TallyPart,
    view.Me: view.MePart,
    standings.Row: standings.Placing,
}
"""The sections that a game adds to, each with the base of what it adds."""
EVENT_KINDS = {"": events.KINDS} | {name: game.event_kinds for name, game in GAMES.items()}


def structs(module: ModuleType) -> list[Kind]:
    """The structs that a module defines, but for the parts, which `schema` folds in."""
    own = (v for v in vars(module).values() if getattr(v, "__module__", "") == module.__name__)
    return [v for v in own if isinstance(v, type(Struct)) and v not in PARTS.values()]


def game_structs(base: Kind = Section) -> list[Kind]:
    """The subclasses of a struct that the registry's games declare, each in its own folder."""
    found = (kind for kind in _descendants(base) if kind.__module__.startswith("hostless.games."))
    return [kind for kind in found if schema(kind)["properties"]]


def variants(kind: Kind) -> list[Kind]:
    """The members of a tagged union, given their base."""
    return kind.__subclasses__() if kind.__struct_config__.tag_field else []


def schema(kind: Kind) -> Schema:
    """A game's part has only the fields that it adds, and the section has those of any part."""
    described = _described(kind)
    if kind in PARTS:
        part = _described(PARTS[kind])
        described["properties"] |= part["properties"]
        described["required"] = sorted({*described["required"], *part["required"]})
    elif shared := next((s for s, part in PARTS.items() if issubclass(kind, part)), None):
        for name in schema(shared)["properties"]:
            described["properties"].pop(name, None)
    return described


def _described(kind: Kind) -> Schema:
    properties = msgspec.json.schema_components([kind])[1][kind.__name__]["properties"]
    if issubclass(kind, messages.Message):
        del properties["event"]
    for field in fields(kind):
        about = properties[field.encode_name]
        about.pop("default", None)
        if issubclass(kind, Section | events.Event) and field.default is None:
            # The server leaves such a field out, and never sends its null.
            (value,) = (option for option in about.pop("anyOf") if option != {"type": "null"})
            about |= value
        docs = (_field_docs(base).get(field.name) for base in kind.__mro__[:-3])
        if doc := next(filter(None, docs), None):
            about["description"] = doc
    optional = {field.encode_name for field in fields(kind) if not field.required}
    return {
        "type": "object",
        "description": _one_line(kind.__doc__ or ""),
        "properties": properties,
        "required": [name for name in properties if name not in optional],
    }


@cache
def _field_docs(kind: type) -> dict[str, str]:
    """Python keeps no docstring of a field, so they are read from the source."""
    (definition,) = ast.parse(inspect.getsource(kind)).body
    docs = {}
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(doc))):
                docs[name] = _one_line(doc)
    return docs


def _descendants(base: Kind) -> Iterator[Kind]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)


def _one_line(text: str) -> str:
    return " ".join(text.split())
