"""A `replace` for frozen structs in which mypy rejects a misspelt field or a wrong type.

msgspec's takes any keyword. mypy checks the standard library's against a struct's fields, so that
is the one it is shown.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace

    from msgspec import Struct

    class _Example(Struct):
        field: int

    # If mypy ever stops checking, it reports this comment as unused.
    replace(_Example(0), misspelt=1)  # type: ignore[call-arg]
else:
    from msgspec.structs import replace

__all__ = ["replace"]
