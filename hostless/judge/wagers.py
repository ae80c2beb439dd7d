"""The sum in a spoken wager."""

from collections.abc import Sequence


def judge_wager(
    said: str, *, least: int, most: int, everything: int, alternatives: Sequence[str] = ()
) -> int | None:
    """What was asked for, allowed or not. None if no sum was named."""
    return int(said) if said.isdecimal() else everything if "all" in said else None
