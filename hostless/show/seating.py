"""Taking a seat, and what is known about the device behind it."""

import re
import unicodedata

from hostless.errors import Refused
from hostless.rules.moves import Join, Remove
from hostless.show import flow, story
from hostless.show.facts import Seated
from hostless.show.inputs import Sit
from hostless.show.messages import Skill
from hostless.show.scene import Scene
from hostless.show.stages import Ballot, Opening, Spotlit
from hostless.show.state import UNMEASURED_ROUND_TRIP_MS, Seat, Show

LONGEST_NAME = 20
LONGEST_DETAIL = 40
MOST_SEATS_GIVEN = 200
"""In a room's life, since each is rendered and recorded even if it is then removed."""
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Hindi and emoji are spelled with them.
_UNSEEN = re.compile(
    f"[{_JOINERS}\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f"
    "\U000e0100-\U000e01ef]"
)
"""Joiners, fillers and variation selectors: a name keeps them, but they make it no other name."""
_ROBOT_NAMES = (
    *("Sprocket", "Rivet", "Gizmo", "Piston", "Widget", "Gasket", "Dynamo", "Ratchet", "Turbo"),
    *("Socket", "Magnet", "Copper", "Pixel", "Rotor", "Spanner", "Fuse", "Circuit", "Lever"),
    *("Chrome", "Diesel", "Radar", "Nickel", "Pulley", "Cobalt", "Laser", "Boiler", "Anvil"),
    *("Sonar", "Hubcap", "Toaster"),
)


def seat_person(scene: Scene, newcomer: Sit) -> None:
    if scene.show.locked:
        raise Refused("locked", "The host has locked this room. Ask them to unlock it.")
    seat = Seat(
        _clean(newcomer.name),
        newcomer.key_digest,
        profession=_detail("profession", newcomer.profession),
        place=_detail("place", newcomer.place),
        offline_since=scene.now,
        round_trip_ms=UNMEASURED_ROUND_TRIP_MS,
    )
    _seat(scene, seat)


def seat_robot(scene: Scene, skill: Skill) -> None:
    free = (name for name in _ROBOT_NAMES if not _is_taken(scene.show, name))
    _seat(scene, Seat(next(free, ""), robot=skill))


def remove(scene: Scene, player: str) -> None:
    show = scene.show
    if player not in show.seats or show.seats[player].removed:
        raise Refused("stale", "That seat is not in this room.")
    if show.game is None:
        too_few = len(show.seats) <= show.settings.rules.fewest_players
        if too_few and isinstance(show.stage, Opening):
            raise Refused("illegal", "That would leave too few players. End the match instead.")
        scene.set(seats={p: seat for p, seat in show.seats.items() if p != player})
        return
    if isinstance(show.stage, Ballot):
        raise Refused("illegal", "Wait for the vote to finish.")
    story.tell(scene, flow.move(scene, Remove(player)))
    # The seat stays, since rulings and standings still name it.
    scene.amend_seat(player, removed=True, key_digest=None, offline_since=scene.now)
    anothers_moment = isinstance(show.stage, Spotlit) and show.stage.player != player
    if player in show.game.ring and not anothers_moment:
        flow.proceed(scene)


def restore(scene: Scene, player: str) -> None:
    """A removal has been undone. A person needs their seat handed back from a console."""
    scene.amend_seat(player, removed=False)
    set_presence(scene, player, online=scene.show.seats[player].robot is not None)


def reseat(scene: Scene, player: str, key_digest: str) -> None:
    if scene.show.seats[player].robot:
        raise Refused("illegal", "That seat is a robot's.")
    scene.amend_seat(player, key_digest=key_digest)


def respell(scene: Scene, player: str, words: str) -> None:
    scene.amend_seat(player, respelling=_tidy(words))


def set_presence(scene: Scene, player: str, online: bool) -> None:
    if online != scene.show.seats[player].online:
        scene.amend_seat(player, offline_since=None if online else scene.now)


def _seat(scene: Scene, seat: Seat) -> None:
    seats, most = scene.show.seats, scene.show.settings.rules.most_players
    if sum(not taken.removed for taken in seats.values()) >= most:
        raise Refused("illegal", f"All {most} seats are taken. You can still watch.")
    if scene.show.seats_given >= MOST_SEATS_GIVEN:
        raise Refused("illegal", f"This room has given out {MOST_SEATS_GIVEN} seats. Open another.")
    if _is_taken(scene.show, seat.name):
        raise Refused("illegal", f"Someone here is already called {seat.name}. Try another name.")
    number = scene.show.seats_given + 1
    player = f"p{number}"
    scene.set(seats=seats | {player: seat}, seats_given=number)
    scene.facts.append(Seated(player, seat.name, seat.robot))
    if scene.show.game:
        story.tell(scene, flow.move(scene, Join(player)))


def _tidy(name: str) -> str:
    """Without control characters, which could hide a name or turn the text around it backwards."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def _clean(name: str) -> str:
    name = _tidy(name)
    if not _spelling(name):
        raise Refused("malformed", "Type a name to join.")
    if len(name) > LONGEST_NAME:
        raise Refused("malformed", f"A name can have at most {LONGEST_NAME} characters.")
    return name


def _detail(what: str, words: str) -> str:
    if len(words := _tidy(words)) > LONGEST_DETAIL:
        raise Refused("malformed", f"A {what} can have at most {LONGEST_DETAIL} characters.")
    return words


def _is_taken(show: Show, name: str) -> bool:
    names = (seat.name for seat in show.seats.values() if not seat.removed)
    return _spelling(name) in map(_spelling, names)


def _spelling(name: str) -> str:
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold().split())
