"""Taking a seat, and what is known about the device behind it."""

from collections import Counter
from typing import get_args
from zlib import crc32

from hostless.errors import Refused
from hostless.games.moves import Remove
from hostless.protocol.events import Event
from hostless.protocol.messages import Device, Skill, ThemeName
from hostless.show.draft import Draft
from hostless.show.facts import Seated
from hostless.show.inputs import Sit
from hostless.show.seats import names, teams
from hostless.show.speaking import commentary
from hostless.show.state import Show
from hostless.show.state.seat import UNMEASURED_ROUND_TRIP_MS, Seat
from hostless.show.state.stages import Ballot, Lobby, Opening, Spotlit
from hostless.show.transitions import Next, Proceed
from hostless.structs import replace

LONGEST_DETAIL = 40
MOST_SEATS_GIVEN = 200
"""The limit over a room's life, since a seat is rendered and recorded even if then removed."""
_ROBOT_NAMES = (
    *("Sprocket", "Rivet", "Gizmo", "Piston", "Widget", "Gasket", "Dynamo", "Ratchet", "Turbo"),
    *("Socket", "Magnet", "Copper", "Pixel", "Rotor", "Spanner", "Fuse", "Circuit", "Lever"),
    *("Chrome", "Diesel", "Radar", "Nickel", "Pulley", "Cobalt", "Laser", "Boiler", "Anvil"),
    *("Sonar", "Hubcap", "Toaster"),
)


def seat_person(draft: Draft, newcomer: Sit, let_in_as: str | None = None) -> None:
    """`let_in_as` is the id of an applicant, whom the host can seat in a locked room too."""
    if draft.show.locked and not let_in_as:
        raise locked()
    if newcomer.profile and draft.show.seat_of_person(newcomer.profile.person):
        raise Refused("illegal", f"{newcomer.name} already has a seat here.")
    seat = Seat(
        names.checked_name(newcomer.name),
        newcomer.key_digest,
        profession=names.checked("profession", newcomer.profession, LONGEST_DETAIL),
        place=names.checked("place", newcomer.place, LONGEST_DETAIL),
        joined=draft.now,
        offline_since=draft.now,
        round_trip_ms=UNMEASURED_ROUND_TRIP_MS,
        hosts=newcomer.by_host and (draft.host.approve_names or draft.host.objections_to_host),
    )
    seat_id = _seat(draft, seat, let_in_as)
    draft.set_seat(seat_id, with_profile(draft.seat(seat_id), newcomer))


def locked() -> Refused:
    return Refused("locked", "The host has locked this room. Ask them to unlock it.")


def with_profile(seat: Seat, newcomer: Sit) -> Seat:
    """A seat with all that a league keeps for the newcomer, if they are one of its people."""
    if not (profile := newcomer.profile):
        return seat
    return replace(
        seat,
        person=profile.person,
        owns_profile=newcomer.owns_profile,
        respelling=profile.respelling,
        photo=profile.photo,
        theme=profile.theme or seat.theme,
    )


def seat_robot(draft: Draft, skill: Skill) -> None:
    free = (name for name in _ROBOT_NAMES if not _is_taken(draft.show, name))
    _seat(draft, Seat(next(free, ""), robot=skill))


def remove(draft: Draft, seat_id: str) -> Next:
    show = draft.show
    if not show.has_seat(seat_id):
        raise Refused("stale", "That seat is not in this room.")
    if show.game is None:
        too_few = len(show.seats) <= show.settings.rules.fewest_players
        if too_few and isinstance(show.stage, Opening):
            raise Refused("illegal", "That would leave too few players. End the match instead.")
        others = {p: seat for p, seat in show.seats.items() if p != seat_id}
        draft.show = replace(show, seats=others)
        if isinstance(show.stage, Opening):
            teams.check_enough(draft.show)
        return None
    if isinstance(show.stage, Ballot):
        raise Refused("illegal", "Wait for the vote to finish.")
    contestant = show.contestant_of(seat_id)
    if plays_on := len(show.members(contestant)) > 1:
        teams.check_between_clues(show)
        commentary.tell(draft, [Event("removal", seat_id)])
    else:
        commentary.tell(draft, draft.apply(Remove(contestant)))
    # The seat stays, since rulings and standings still name it.
    seat = replace(draft.seat(seat_id), removed=True, key_digest=None, photo=None)
    draft.set_seat(seat_id, replace(seat, offline_since=draft.now))
    anothers_moment = isinstance(show.stage, Spotlit) and show.stage.player != contestant
    in_play = contestant in show.game.ring and not (plays_on or anothers_moment)
    return Proceed() if in_play else None


def leave(draft: Draft, seat_id: str) -> None:
    if not isinstance(draft.show.stage, Lobby):
        raise Refused("illegal", "The match has started, so your seat is kept for you.")
    remove(draft, seat_id)


def restore(draft: Draft, seat_id: str) -> None:
    """Undo a removal. A person needs their seat handed back from a console."""
    draft.set_seat(seat_id, replace(draft.seat(seat_id), removed=False))
    set_presence(draft, seat_id, online=draft.show.seats[seat_id].robot is not None)


def person_called(show: Show, name: str) -> str | None:
    """The seat of the person who has this name, however it is typed."""
    people = (p for p, seat in show.seats.items() if not (seat.robot or seat.removed))
    return next((p for p in people if names.is_among(name, [show.seats[p].name])), None)


def respell(draft: Draft, seat_id: str, words: str) -> None:
    draft.set_seat(seat_id, replace(draft.seat(seat_id), respelling=names.tidy(words)))


def set_device(draft: Draft, seat_id: str, device: Device) -> None:
    seat = replace(
        draft.seat(seat_id),
        sound=device.sound,
        microphone=device.microphone,
        latency_ms=device.latency_ms,
        recogniser=device.recogniser,
        on_trial=device.on_trial,
        device_seats=device.seats,
    )
    draft.set_seat(seat_id, seat)


def set_presence(draft: Draft, seat_id: str, online: bool) -> None:
    seat = draft.seat(seat_id)
    if online != seat.online:
        draft.set_seat(seat_id, replace(seat, offline_since=None if online else draft.now))


def check_free(show: Show, name: str) -> None:
    if _is_taken(show, name):
        raise Refused("illegal", f"Someone here is already called {name}. Try another name.")


def _seat(draft: Draft, seat: Seat, seat_id: str | None = None) -> str:
    seats, most = draft.show.seats, draft.show.settings.rules.most_seats
    if sum(not taken.removed for taken in seats.values()) >= most:
        raise Refused("illegal", f"All {most} seats are taken. You can still watch.")
    if draft.show.seats_given >= MOST_SEATS_GIVEN:
        raise Refused("illegal", f"This room has given out {MOST_SEATS_GIVEN} seats. Open another.")
    check_free(draft.show, seat.name)
    number = draft.show.seats_given + 1
    seat_id = seat_id or f"p{number}"
    seat = replace(seat, theme=_theme_by_lot(draft.show))
    draft.show = replace(draft.show, seats=seats | {seat_id: seat}, seats_given=number)
    draft.facts.append(Seated(seat_id, seat.name, seat.robot))
    teams.place_newcomer(draft, seat_id)
    if draft.show.game and not teams.enter(draft, draft.show.contestant_of(seat_id)):
        commentary.tell(draft, [Event("latecomer", seat_id)])
    return seat_id


def _theme_by_lot(show: Show) -> ThemeName:
    """One of the themes that fewest seats have."""
    themes: tuple[ThemeName, ...] = get_args(ThemeName)
    taken = Counter(seat.theme for seat in show.seats.values())
    return min(themes, key=lambda theme: (taken[theme], crc32(f"{show.match} {theme}".encode())))


def _is_taken(show: Show, name: str) -> bool:
    return names.is_among(name, (seat.name for seat in show.seats.values() if not seat.removed))
