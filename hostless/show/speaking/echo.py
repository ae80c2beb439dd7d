"""What a microphone may pick up beside its player: the voices' last lines, and people's names."""

from collections.abc import Iterable

from hostless.judge import Room
from hostless.show.state import Show

_NAME_FIELDS = frozenset({"name", "by"})


def room_of(show: Show) -> Room:
    """What the judge is to discount in a spoken answer, pick or wager."""
    seats = [seat for seat in show.seats.values() if not seat.removed]
    names = (name for seat in seats for name in (seat.name, seat.respelling) if name)
    return Room("" if show.human else " ".join(show.last_lines), tuple(dict.fromkeys(names)))


def last_lines(show: Show, text: str, fields: Iterable[str]) -> tuple[str, ...]:
    """The lines that a microphone may catch once this one is said: it, and one that runs into it.

    A line that holds a clue, a response, a title or a sum is left out, as is all before it,
    because a player may have good reason to say the same words.
    """
    if not _NAME_FIELDS.issuperset(fields):
        return ()
    return (*show.last_lines[-1:], text) if show.cues else (text,)
