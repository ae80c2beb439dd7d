"""Talk: what a microphone picks up in a room that is no part of an answer, a pick or a wager."""

from msgspec import Struct

from hostless.judge.english.words import Words, split
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes

_LONGEST_ECHO = 12
"""The most words of a line that can still be in the air when a microphone opens."""
_LIKE_THE_ECHO = 0.7


class Room(Struct, frozen=True):
    """What the judge is told of the room, so that it can discount it."""

    after: str = ""
    """What Mike and Gene have just said, which the microphone may have caught."""
    names: tuple[str, ...] = ()
    """The players' names."""


QUIET = Room()


def without_echo(words: Words, room: Room) -> Words:
    """Drop the first words if they sound like the end of the last line: "eight", after "Kate"."""
    line = split(room.after[-200:])[-_LONGEST_ECHO:]
    fits = [
        (
            confusability(phonemes(" ".join(words[:length])), phonemes(" ".join(line[-tail:]))),
            length,
        )
        for tail in range(1, len(line) + 1)
        for length in range(max(tail - 1, 1), min(tail + 1, len(words)) + 1)
    ]
    # The most that is explained wins, so that no part of the answer is taken for the echo's.
    explained = [((fit - _LIKE_THE_ECHO) * length**0.5, length) for fit, length in fits]
    margin, length = max(explained, default=(0, 0))
    return words[length:] if margin >= 0 else words
