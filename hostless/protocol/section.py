"""The base of every struct that the server sends, and how one becomes JSON or a patch."""

from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec.structs import astuple, fields

Json = dict[str, Any]


class Section(msgspec.Struct, omit_defaults=True):
    """A JSON object. A field at its default is left out, since null in a patch means deleted."""


_S = TypeVar("_S", bound=Section)
_OBJECTS = (dict, Section)


def joined(shared: _S, own: Section) -> _S:
    """A section and a game's own part of it, as one flat object."""
    section: _S = joined_type(type(shared), type(own))(*astuple(shared), *astuple(own))
    return section


@cache
def joined_type(shared: type[Section], own: type[Section]) -> Any:
    added = []
    for f in fields(own):
        if f.name not in shared.__struct_fields__:
            # A required field cannot follow optional ones, so it gets a default that it never has.
            default: Json = {"default": f.default, "default_factory": f.default_factory}
            default = {"default": msgspec.UNSET} if f.required else default
            added.append((f.name, f.type, msgspec.field(name=f.encode_name, **default)))
    return msgspec.defstruct(own.__name__, added, bases=(shared,))


def as_json(value: object) -> Json:
    return cast("Json", msgspec.to_builtins(value))


def merge_patch(old: object, new: object) -> Json:
    """What changed between two structs or dicts, as a JSON Merge Patch (RFC 7386)."""
    if old == new:
        return {}
    before, after = _members(old), _members(new)
    patch: Json = {name: None for name in before if name not in after}
    for name, value in after.items():
        was = before.get(name)
        if value == was:
            continue
        if not (isinstance(value, _OBJECTS) and isinstance(was, _OBJECTS)):
            patch[name] = msgspec.to_builtins(value)
        elif changes := merge_patch(was, value):  # Structs of two types can send the same.
            patch[name] = changes
    return patch


def _members(value: Any) -> Json:
    """One level of an object as it is sent, so that what is unchanged below is never converted."""
    if isinstance(value, dict):
        return value
    tag, defaults = _layout(value.__class__)
    members = zip(defaults.items(), astuple(value), strict=True)
    return tag | {name: each for (name, default), each in members if each != default}


@cache
def _layout(kind: type[Section]) -> tuple[Json, Json]:
    """A struct's tag, and the default of each field, by their wire names."""
    config = kind.__struct_config__
    tag = {config.tag_field: config.tag} if config.tag_field else {}
    return tag, {
        f.encode_name: f.default_factory() if callable(f.default_factory) else f.default
        for f in fields(kind)
    }
