"""docs/reference/protocol.md: the prose of reference.md, with a table for each `$name` in it."""

from collections.abc import Iterable
from pathlib import Path
from string import Template

from hostless.server.refusals import _STATUS
from hostless.show.step import _ALLOWED_IN_A_PAUSE

from ..manual.markdown import table
from . import schemas
from .schemas import Kind, Schema

_ROOTS = ("View", "Standings", "History", "Report")


def build() -> str:
    tables = {
        module.__name__.split(".")[-1]: _structs(schemas.structs(module))
        for module in schemas.MODULES
    }
    tables |= {f"from_{who}": _tagged("Event", kinds) for who, kinds in schemas.SENDERS.items()}
    kinds = (
        (f"`{kind}`", game or "any", meaning)
        for game, kinds in schemas.EVENT_KINDS.items()
        for kind, meaning in kinds.items()
    )
    return Template(Path(__file__).with_suffix(".md").read_text(encoding="utf-8")).substitute(
        tables,
        games=_structs(schemas.game_structs()),
        event_kinds=table(("`kind`", "Game", "Meaning"), kinds),
        statuses=table(("Code", "Status"), ((f"`{c}`", str(n)) for c, n in _STATUS.items())),
        allowed_in_a_pause=", ".join(f"`{m.__struct_config__.tag}`" for m in _ALLOWED_IN_A_PAUSE),
    )


def _structs(kinds: list[Kind]) -> str:
    members = {member for kind in kinds for member in schemas.variants(kind)}
    ordered = sorted(kinds, key=lambda kind: kind.__name__ not in _ROOTS)
    return "\n\n".join(_struct(kind) for kind in ordered if kind not in members)


def _struct(kind: Kind) -> str:
    schema, tag = schemas.schema(kind), kind.__struct_config__.tag_field
    rows = [
        (_name(name, schema), _type(field), field.get("description", ""))
        for name, field in schema["properties"].items()
        if name != tag
    ]
    blocks = [
        f"### `{kind.__name__}`",
        schema["description"],
        "A game [adds fields](#what-each-game-adds) to these." * (kind in schemas.PARTS),
        rows and table(("Field", "Type", "Meaning"), rows),
        tag and _tagged(f"`{tag}`", schemas.variants(kind), skip=schema["properties"]),
    ]
    return "\n\n".join(block for block in blocks if isinstance(block, str) and block)


def _tagged(heading: str, kinds: Iterable[Kind], skip: Iterable[str] = ()) -> str:
    """A row for each member of a tagged union, with its fields in one cell."""
    rows = []
    for kind in kinds:
        schema = schemas.schema(kind)
        own = {name: field for name, field in schema["properties"].items() if name not in skip}
        fields = (f"{_name(name, schema)}: {_type(field)}" for name, field in own.items())
        notes = (f"`{name}`: {f['description']}" for name, f in own.items() if "description" in f)
        meaning = "<br>".join([schema["description"], *notes])
        rows.append((f"`{kind.__struct_config__.tag}`", "<br>".join(fields), meaning))
    return table((heading, "Fields", "Meaning"), rows)


def _name(name: str, schema: Schema) -> str:
    return f"`{name}`" if name in schema["required"] else f"`{name}?`"


def _type(field: Schema) -> str:
    match field:
        case {"$ref": address}:
            name = address.split("/")[-1]
            return f"[{name}](#{name.lower()})"
        case {"title": "Settings"}:
            return "[settings](settings.md) by name"
        case {"anyOf": options}:
            return " or ".join(map(_type, options))
        case {"enum": values}:
            return " or ".join(f"`{value}`" for value in values)
        case {"items": item, "maxItems": most}:
            return f"list of up to {most}, each {_type(item)}"
        case {"items": item}:
            return f"list of {_type(item)}"
        case {"additionalProperties": value}:
            return f"map of {_type(value)}"
        case {"maxLength": most}:
            return f"string of up to {most:,}"
        case {"minimum": least, "maximum": most}:
            return f"{field['type']} from {least:,} to {most:,}"
    return str(field.get("type", "any"))
