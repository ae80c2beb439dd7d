"""Seeded random numbers, so that any match can be run again."""

from random import Random


def chance(seed: str, *purpose: str | int) -> Random:
    """A generator for one purpose, as in `chance(seed, "lot", race)`. No two share a stream."""
    return Random("/".join(map(str, (seed, *purpose))))
