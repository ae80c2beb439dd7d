"""Objections and their two thresholds. Play goes on until a threshold is reached."""

from collections.abc import Iterator
from math import ceil, floor

from msgspec import Struct

from hostless.errors import Refused
from hostless.protocol.messages import Object
from hostless.show.draft import Draft
from hostless.show.facts import Objected
from hostless.show.rulings import record, walk_back
from hostless.show.state import Ruling, Show
from hostless.show.transitions import HoldBallot, Next
from hostless.structs import replace


class Count(Struct, frozen=True):
    votes: int
    needed: int
    ring_votes: int
    ring_needed: int | None
    """The ring's threshold, or None if the ring cannot decide it alone."""

    @property
    def carried(self) -> bool:
        by_ring = self.ring_needed is not None and self.ring_votes >= self.ring_needed
        return by_ring or self.votes >= self.needed


def count(show: Show, ruling: Ruling, objectors: tuple[str, ...], now: float) -> Count:
    people = show.voters(now)
    ring = [seat_id for seat_id in people if show.contestant_of(seat_id) in ruling.checkpoint.ring]
    votes, ring_votes = (sum(p in objectors for p in group) for group in (people, ring))
    host = show.settings.host
    seconded = 2 if len(people) > 1 else 1
    majority = max(floor(len(people) * host.room_share) + 1, seconded)
    of_the_ring = ceil(len(ring) * host.ring_share)
    if of_the_ring > 1:
        return Count(votes, majority, ring_votes, of_the_ring)
    # One vote meets the ring's share, but must be seconded if anyone else is here.
    return Count(votes, seconded if ring_votes else majority, ring_votes, None)


def object_to(draft: Draft, seat_id: str, message: Object) -> None:
    ruling = draft.ruling
    # A write-in's rulings stay open together, so one that is named cannot have been overtaken.
    named = ruling.play.is_write_in and message.player and message.ruling > ruling.play.id
    if ruling.id != message.ruling and not named:
        raise Refused("stale", "Too late: Mike has ruled again since.")
    record.check_unsealed(draft.show)
    meant = message.player and record.answerer(draft.show, message.player)
    writer = (meant or ruling.player) if ruling.play.is_write_in else None
    objectors = record.open_to_objection(draft.show).get(writer)
    if objectors is None:
        raise Refused("illegal", "This cannot be objected to. A console can still change it.")
    if seat_id in objectors:
        raise Refused("stale", "You have already objected.")
    if writer:
        draft.ruling = replace(ruling, disputes=ruling.disputes | {writer: (*objectors, seat_id)})
    else:
        draft.ruling = replace(ruling, objectors=(*objectors, seat_id))
    if not draft.host.objections_to_host:  # Anyone with the link can read the facts.
        draft.facts.append(Objected(ruling.id, seat_id, writer))


def carried(draft: Draft) -> Iterator[str | None]:
    """The objections that have reached a threshold, by writer, or as None outside a write-in."""
    if draft.host.objections_to_host:
        return
    for writer, objectors in record.open_to_objection(draft.show).items():
        if objectors and count(draft.show, draft.ruling, objectors, draft.now).carried:
            yield writer


def uphold(draft: Draft, writer: str | None) -> Next:
    if writer:
        return walk_back.revise(draft, writer, "room")
    if len(draft.ruling.play.attempts) == 1:
        return walk_back.reverse(draft, "room")
    return HoldBallot()
