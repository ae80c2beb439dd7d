"""What every game's rows of the standings share, and words for their figures."""

from hostless.protocol.standings import Placing


class Result(Placing):
    score: int


def dollars(amount: int) -> str:
    return f"{'-' * (amount < 0)}${abs(amount):,}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
