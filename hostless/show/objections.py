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
    return [player for player in show.seats if show.is_present(player, now)]


def count(show: Show, ruling: Ruling, objectors: tuple[str, ...], now: float) -> Count:
    people = voters(show, now)
    ring = [player for player in people if player in ruling.checkpoint.ring]
    votes, ring_votes = (sum(p in objectors for p in group) for group in (people, ring))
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
    # A write-in's rulings stay open together, so one that is named cannot have been overtaken.
    named = ruling.play.is_write_in and message.player and message.ruling > ruling.play.id
    if ruling.id != message.ruling and not named:
        raise Refused("stale", "Too late: Mike has ruled again since.")
    writer = (message.player or ruling.player) if ruling.play.is_write_in else None
    objectors = rulings.open_to_objection(ruling).get(writer)
    if objectors is None:
        raise Refused("illegal", "This cannot be objected to. A console can still change it.")
    if player in objectors:
        raise Refused("stale", "You have already objected.")
    if writer:
        scene.amend("ruling", disputes=ruling.disputes | {writer: (*objectors, player)})
    else:
        scene.amend("ruling", objectors=(*objectors, player))
    scene.facts.append(Objected(ruling.id, player, writer))
    act_if_carried(scene)


def act_if_carried(scene: Scene) -> None:
    """Asked throughout play, since a threshold also falls when somebody has been gone a while."""
    ruling = scene.show.ruling
    if ruling is None:
        return
    for writer, objectors in rulings.open_to_objection(ruling).items():
        if objectors and count(scene.show, ruling, objectors, scene.now).carried:
            _uphold_objection(scene, ruling, writer)


def _uphold_objection(scene: Scene, ruling: Ruling, writer: str | None) -> None:
    if writer:
        walk_back.revise(scene, writer, "room")
    elif len(ruling.play.attempts) == 1:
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
