"""The base of every struct that the server sends, and how one becomes JSON or a patch."""

from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec.structs import asdict, fields

Json = dict[str, Any]


class Section(msgspec.Struct, omit_defaults=True):
    """A JSON object. A field at its default is left out, since null in a patch means deleted."""


_S = TypeVar("_S", bound=Section)


def joined(shared: _S, own: Section) -> _S:
    """A section and a game's own part of it, as one flat object."""
    return joined_type(type(shared), type(own))(**asdict(shared), **asdict(own))


@cache
def _defined(shared: type[Section], own: type[Section]) -> type[msgspec.Struct]:
    added = []
    for f in fields(own):
        default: Json = {"default": f.default, "default_factory": f.default_factory}
        added.append((f.name, f.type, msgspec.field(name=f.encode_name, **default)))
    return msgspec.defstruct(own.__name__, added, bases=(shared,), kw_only=True)


def joined_type(shared: type[_S], own: type[Section]) -> type[_S]:
    return cast("type[_S]", _defined(shared, own))


def as_json(value: object) -> Json:
    return cast("Json", msgspec.to_builtins(value))


def merge_patch(old: object, new: object) -> Json:
    """What changed between two structs, as a JSON Merge Patch (RFC 7386)."""
    return {} if old == new else _changes(as_json(old), as_json(new))


def _changes(old: Json, new: Json) -> Json:
    patch: Json = {} if old.keys() <= new.keys() else {n: None for n in old if n not in new}
    for name, value in new.items():
        was = old.get(name)
        if value != was:
            both_objects = isinstance(value, dict) and isinstance(was, dict)
            patch[name] = _changes(old[name], value) if both_objects else value
    return patch
