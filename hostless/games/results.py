"""What every game's rows of the standings share, and words for their figures."""

from msgspec import Struct


class Placing(Struct, frozen=True):
    player: str
    place: int
    draw: int


class Result(Placing, frozen=True):
    score: int


def dollars(amount: int) -> str:
    return f"{'-' * (amount < 0)}${abs(amount):,}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
