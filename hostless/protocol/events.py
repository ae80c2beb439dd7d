"""What a move brought about, for the voices to call, the pages to show and the record to keep."""

from msgspec import Struct

NEW_ROUND = "round"
"""The kind of event with which any game says that a new round's board is up."""
SOLO_FOUND = "daily_double"
"""The kind with which any game says that the clue just picked is its picker's alone."""

KINDS = {
    "bell": "The match begins.",
    NEW_ROUND: "The board of round `number` is up.",
    SOLO_FOUND: "The clue that `player` has picked is theirs alone.",
    "introduction": "`player` is introduced.",
    "anecdote": "`player` is asked for a story.",
    "winner": "`player` wins. A shared win has one for each.",
    "latecomer": "`player` has joined after the bell.",
    "seat_back": "`player` has their seat on another device; `by`, if a player allowed it.",
    "adjustment": "A console has changed `player`'s score by `number`.",
    "removal": "A console has removed `player`.",
    "human_hosts": "A person takes over as host.",
    "mike_hosts": "Mike takes over as host.",
    "peek": "A console has seen the response; `player`, if its operator plays.",
    "excused": "`player` was offline throughout their time to answer, and is not charged.",
    "walk_back": "A ruling has been reversed.",
    "thrown_out": "A clue has been thrown out.",
    "server_restarted": "Play resumes after the server was restarted.",
    "server_froze": "Play resumes after the server stood still, or slept, for `number` seconds.",
    "save_failed": "Play resumes after the server could not save the match.",
    "clue_replaced": "The clue that was open will be replaced, and misses on it are returned.",
    "clue_repeated": "The clue that was open has no stand-in, so it is read again, at no cost.",
    "read_again": "A clue that went back after its reading has no stand-in, so it comes next.",
    "reinstated": "A walk-back has returned `player` to the ring.",
    "returned": "A walk-back has undone what `player` declared, or what a console did to them.",
}
"""The kinds of event that any game may have. Each game lists its own as `event_kinds`."""

OUTAGES = {
    "server_restarted": "The server restarted.",
    "server_froze": "The server froze or slept for a while.",
    "save_failed": "The server could not save the match for a while.",
    "clue_replaced": "The clue that was cut short is replaced.",
    "clue_repeated": "The clue that was cut short is read again.",
}
"""The kinds that tell of an outage, each in words for the room."""


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that has happened. Its `kind` says which other fields it has."""

    kind: str
    player: str | None = None
    by: str | None = None
    number: int | None = None
    column: int | None = None
