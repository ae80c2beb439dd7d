"""Views are JSON objects, and what changed between two is a JSON Merge Patch (RFC 7386)."""

from typing import Any

View = dict[str, Any]

_NUMBERS = (int, float)


def section(**fields: object) -> View:
    """A part of a view. Null means deleted in a patch, so all that is empty, bar 0, is left out."""
    return {name: value for name, value in fields.items() if value or type(value) in _NUMBERS}


def merge_patch(old: View, new: View) -> View:
    patch: View = {} if old.keys() <= new.keys() else {n: None for n in old if n not in new}
    for name, value in new.items():
        was = old.get(name)
        if value != was:
            both_objects = isinstance(value, dict) and isinstance(was, dict)
            patch[name] = merge_patch(old[name], value) if both_objects else value
    return patch
