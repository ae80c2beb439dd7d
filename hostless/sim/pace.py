"""The virtual clock: about how long Mike and Gene take over each part of a match."""

from hostless.games.calls import CALL_SECONDS, CATEGORY_SECONDS
from hostless.games.needs import Spotlight, Wager, WriteIn
from hostless.show.settings import HostSettings

# Seconds. The first is measured by `./tools/bench pace`; the rest go by the length of the lines.
_CLUE_TAKEN_AT_ONCE = 11.7
_ATTEMPT = 3.5
"""The part of a clue that is the buzz, the name, the answer and the ruling."""
_REVEAL = 3.0
_RULES = 20.0
_SHARE_OF_TIME_USED = 0.5
"""The share used of the time allowed for a wager or an anecdote. A guess."""
_MOST_DECLARATIONS_CALLED = 2


def opening_and_close(host: HostSettings) -> float:
    rules = _RULES if host.say_rules and not host.human_host else 0
    return rules + host.closing_seconds + CALL_SECONDS


def clue(host: HostSettings, misses: int, taken: bool, lights_ran_out: bool) -> float:
    read = _CLUE_TAKEN_AT_ONCE - _ATTEMPT + host.say_category * CATEGORY_SECONDS
    ending = _ATTEMPT if taken else _REVEAL + lights_ran_out * host.lights_seconds
    return read + misses * _ATTEMPT + ending


def wager_or_spotlight(need: Wager | Spotlight) -> float:
    return CALL_SECONDS + need.seconds * _SHARE_OF_TIME_USED


def write_in(need: WriteIn) -> float:
    reveals = len(need.wagers) * (_ATTEMPT + CALL_SECONDS + need.reveal_seconds)
    return _CLUE_TAKEN_AT_ONCE + need.seconds + reveals


def declarations(count: int) -> float:
    return min(count, _MOST_DECLARATIONS_CALLED) * CALL_SECONDS
