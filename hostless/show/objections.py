"""Objections, their two thresholds, and the ballot. Play goes on until a threshold is reached."""

from collections import Counter
from math import ceil, floor

from msgspec import Struct

from hostless.errors import Refused
from hostless.show import cues, rulings, walk_back
from hostless.show.facts import Objected, Voted
from hostless.show.messages import Object, Vote
from hostless.show.scene import Scene
from hostless.show.stages import Ballot
from hostless.show.state import Ruling, Show


class Count(Struct, frozen=True):
    votes: int
    needed: int
    ring_votes: int
    ring_needed: int | None
    """None if the ring cannot decide it alone."""

    @property
    def carried(self) -> bool:
        by_ring = self.ring_needed is not None and self.ring_votes >= self.ring_needed
        return by_ring or self.votes >= self.needed


def voters(show: Show, now: float) -> list[str]:
    """The people present: not robots, and not anyone who has been gone a while."""
    since = now - show.settings.host.absent_seconds * 1000
    return [
        player
        for player, seat in show.seats.items()
        if not (seat.robot or seat.removed)
        and (seat.offline_since is None or seat.offline_since > since)
    ]


def count(show: Show, ruling: Ruling, now: float) -> Count:
    people = voters(show, now)
    ring = [player for player in people if player in ruling.checkpoint.ring]
    votes, ring_votes = (sum(p in ruling.objectors for p in group) for group in (people, ring))
    host = show.settings.host
    seconded = 2 if len(people) > 1 else 1
    majority = max(floor(len(people) * host.room_share) + 1, seconded)
    of_the_ring = ceil(len(ring) * host.ring_share)
    if of_the_ring > 1:
        return Count(votes, majority, ring_votes, of_the_ring)
    # One vote from the ring is enough of it, but needs a second voice if there is one.
    return Count(votes, seconded if ring_votes else majority, ring_votes, None)


def object_to(scene: Scene, player: str, message: Object) -> None:
    ruling = scene.ruling
    if ruling.id != message.ruling:
        raise Refused("stale", "Too late: Mike has ruled again since.")
    if not rulings.can_be_objected_to(ruling):
        raise Refused("illegal", "This cannot be objected to. A console can still change it.")
    if player in ruling.objectors:
        raise Refused("stale", "You have already objected.")
    scene.amend("ruling", objectors=(*ruling.objectors, player))
    scene.facts.append(Objected(ruling.id, player))


def act_if_carried(scene: Scene) -> None:
    """Asked on every step, since a threshold also falls when somebody has been gone a while."""
    ruling = scene.show.ruling
    if not (ruling and ruling.objectors and rulings.can_be_objected_to(ruling)):
        return
    if not count(scene.show, ruling, scene.now).carried:
        return
    if len(ruling.play.attempts) == 1:
        walk_back.reverse(scene, "room")
    else:
        walk_back.interrupt(scene)
        scene.amend("ruling", final=True)
        cues.say(scene, "ballot")
        scene.set(stage=Ballot(id=scene.new_id()))


def vote(scene: Scene, player: str, message: Vote) -> None:
    ballot = scene.stage(Ballot, message.turn)
    if message.player is not None:
        walk_back.check_answerer(scene.ruling, message.player)
    votes = ballot.votes | {player: message.player}
    scene.amend("stage", votes=votes)
    scene.facts.append(Voted(scene.ruling.id, player, message.player))
    if votes.keys() >= set(voters(scene.show, scene.now)):
        close_ballot(scene, votes)


def close_ballot(scene: Scene, votes: dict[str, str | None]) -> None:
    """Most votes wins. A tie, or no votes at all, throws the clue out."""
    tally = Counter(votes.values())
    leaders = [choice for choice, total in tally.items() if total == max(tally.values())]
    if len(leaders) == 1 and leaders[0] is not None:
        walk_back.award(scene, leaders[0], "room")
    else:
        walk_back.throw_out(scene, "room")
