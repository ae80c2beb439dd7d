"""web/lib/protocol.d.ts: the protocol's types, for the pages."""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from typing import Any, Literal, get_args, get_origin

from bootstrap.commands import ROOT
from hostless.protocol import messages, view

from . import schemas
from .schemas import Kind, Schema

_HELPERS = """
/** The value of each setting, by name. `GET /api/server` describes them. */
export type Settings = Record<string, any>;

/** `Event` by a name that does not hide the DOM's. */
export type NewsEvent = Event;

/** The arguments with which a message is sent: its event, and its fields unless it needs none. */
export type Message = {
  [E in keyof Messages]: {} extends Messages[E]
    ? [event: E, fields?: Messages[E]]
    : [event: E, fields: Messages[E]];
}[keyof Messages];

/** A union in which a field of only some members can be read, as undefined, from the rest. */
type OneOf<T, All extends PropertyKey = T extends unknown ? keyof T : never> = T extends unknown
  ? T & { [K in Exclude<All, keyof T>]?: undefined }
  : never;
"""


def build() -> str:
    root = _messages() | {"title": "Messages", "definitions": _definitions()}
    options = ("--unreachableDefinitions", "--no-additionalProperties", "--bannerComment=")
    types = _npm_exec(json.dumps(_by_name(root)), "json2ts", "--maxItems=-1", *options)
    return _npm_exec(_without_origins(types) + _HELPERS, "prettier", "--stdin-filepath=web/a.ts")


def _messages() -> Schema:
    by_event = defaultdict(list)
    for kind in (kind for kinds in schemas.SENDERS.values() for kind in kinds):
        fields = schemas.schema(kind)
        empty = {} if fields["properties"] else {"tsType": "Record<string, never>"}
        by_event[kind.__struct_config__.tag].append(fields | empty)
    events = {e: each[0] if len(each) == 1 else {"anyOf": each} for e, each in by_event.items()}
    return {"type": "object", "properties": events, "required": list(events)}


def _definitions() -> dict[str, Schema]:
    named: dict[str, Schema] = {
        name: {"enum": get_args(alias)}
        for name, alias in (vars(messages) | vars(view)).items()
        if get_origin(alias) is Literal
    }
    kinds = [kind for module in schemas.MODULES for kind in schemas.structs(module)]
    for kind in kinds + schemas.game_structs():
        name, schema = kind.__name__, schemas.schema(kind)
        if name in named:
            sys.exit(f"Two of the protocol's types are called {name}. Rename one.")
        if members := schemas.variants(kind):
            schema = {"description": schema["description"], "tsType": _one_of(members)}
        elif kind in schemas.PARTS:
            parts = _one_of(schemas.game_structs(schemas.PARTS[kind]), "{}")
            schema = {"allOf": [schema, {"tsType": parts}]}
        named[name] = schema
    every_kind = sorted({kind for kinds in schemas.EVENT_KINDS.values() for kind in kinds})
    named["Event"]["properties"]["kind"]["enum"] = every_kind
    return named


def _one_of(kinds: list[Kind], *others: str) -> str:
    return f"OneOf<{' | '.join([*others, *(kind.__name__ for kind in kinds)])}>"


def _by_name(schema: Any) -> Any:
    """Names each type that is referred to. json2ts would copy it wherever it has a description."""
    if isinstance(schema, list):
        return [_by_name(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if schema.get("title") == "Settings":
        return {"tsType": "Settings", "description": schema["description"]}
    if schema.keys() == {"description"}:
        return schema | {"tsType": "unknown"}
    named = {"tsType": schema["$ref"].split("/")[-1]} if "$ref" in schema else {}
    return named | {key: _by_name(value) for key, value in schema.items() if key != "$ref"}


def _without_origins(types: str) -> str:
    """Drops json2ts's note, on every type, of where in the schema it was found."""
    note = r"( \*\n)? \* This interface was referenced by .*\n.*\n"
    return re.sub(r"/\*\*\n \*/\n", "", re.sub(note, "", types))


def _npm_exec(text: str, *command: str) -> str:
    run = [shutil.which("npm") or sys.exit("This needs Node.js."), "exec", "--no", "--", *command]
    done = subprocess.run(run, input=text, capture_output=True, cwd=ROOT, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{command[0]} failed. Has `npm ci` been run?\n{done.stderr}")
    return done.stdout
