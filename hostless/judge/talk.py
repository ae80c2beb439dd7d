"""Talk: what a microphone picks up in a room that is no part of an answer, a pick or a wager."""

from msgspec import Struct

from hostless.judge.english.words import Words, split
from hostless.judge.sound.sounds import distance, phonemes

_LONGEST_ECHO = 12
"""The most words of a line that can still be in the air when a microphone opens."""
_MISHEARD_SHARE = 0.26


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
    sound, shortest = "".join(map(phonemes, line)), max(len(phonemes("".join(line[-1:]))) // 2, 2)
    echo, best = 0, 0.0
    for length in range(1, min(len(words), len(line) + 1) * bool(line) + 1):
        heard = "".join(map(phonemes, words[:length]))
        size = max(len(heard), shortest)
        endings = (sound[-size - slack :] for slack in (-1, 0, 1) if size + slack >= shortest)
        # The words that explain most win, so that none of the answer is taken for the echo's.
        margin = (size + 1) * _MISHEARD_SHARE - min(distance(heard, end) for end in endings)
        if margin > best:
            echo, best = length, margin
    return words[echo:]
