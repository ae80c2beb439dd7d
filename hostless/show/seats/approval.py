"""Approving names. An applicant is kept apart from the seats, so nothing that shows, says, counts
or records a seat can come upon them."""

from hostless.errors import Refused
from hostless.protocol.naming import LetIn, Rename
from hostless.show.draft import Draft
from hostless.show.inputs import Sit
from hostless.show.seats import names, seating
from hostless.show.state import Show
from hostless.show.state.applicant import Applicant
from hostless.show.state.league import Profile
from hostless.structs import replace

MOST_WAITING = 100


def is_needed(show: Show, newcomer: Sit) -> bool:
    return show.settings.host.approve_names and not newcomer.by_host


def check_allowed(show: Show, what: str) -> None:
    """Refuse anything else of a player's own that would go in front of the room unapproved."""
    if show.settings.host.approve_names:
        raise Refused("forbidden", f"The host approves names here, so players cannot {what}.")


def not_yet() -> Refused:
    return Refused("forbidden", "The host has not let you in yet.")


def apply(draft: Draft, newcomer: Sit) -> None:
    show = draft.show
    if show.locked:
        raise seating.locked()
    applicant = Applicant(
        names.checked_name(newcomer.name),
        newcomer.key_digest,
        names.checked("profession", newcomer.profession, seating.LONGEST_DETAIL),
        names.checked("place", newcomer.place, seating.LONGEST_DETAIL),
        newcomer.profile,
        newcomer.owns_profile,
        newcomer.browser,
    )
    seating.check_free(show, applicant.name)
    if names.is_among(applicant.name, (other.name for other in show.applicants.values())):
        raise Refused("illegal", "Someone is already waiting under that name. Try another.")
    if len(show.applicants) >= MOST_WAITING:
        raise Refused("illegal", f"{MOST_WAITING} names are already waiting for the host.")
    # Not a seat's number, or refused names would use up those that a room can give.
    _put(draft, f"n{draft.new_id()}", applicant)


def let_in(draft: Draft, message: LetIn, profile: Profile | None) -> None:
    applicant = waiting(draft.show, message.player)
    newcomer = Sit(
        profile.name if profile else approved_name(applicant, message),
        applicant.key_digest,
        profile=profile,
        owns_profile=applicant.owns_profile or applicant.profile is None,
    )
    if message.name is None:
        newcomer = replace(newcomer, profession=applicant.profession, place=applicant.place)
    turn_away(draft, message.player)
    seating.seat_person(draft, newcomer, message.player)
    seating.set_presence(draft, message.player, applicant.online)


def turn_away(draft: Draft, applicant_id: str) -> None:
    waiting(draft.show, applicant_id)
    others = {p: other for p, other in draft.show.applicants.items() if p != applicant_id}
    draft.show = replace(draft.show, applicants=others)


def rename(draft: Draft, message: Rename) -> None:
    if not draft.show.has_seat(message.player):
        raise Refused("stale", "That seat is not in this room.")
    seat, name = draft.seat(message.player), names.checked_name(message.name)
    if seat.robot:
        raise Refused("illegal", "That seat is a robot's.")
    if seat.person and name != seat.name:
        raise _the_organisers()
    if not names.is_among(name, [seat.name]):
        seating.check_free(draft.show, name)
    respelling = names.checked("respelling", message.respelling, seating.LONGEST_DETAIL)
    draft.set_seat(message.player, replace(seat, name=name, respelling=respelling))


def set_presence(draft: Draft, applicant_id: str, online: bool) -> None:
    if online != (applicant := draft.show.applicants[applicant_id]).online:
        _put(draft, applicant_id, replace(applicant, online=online))


def waiting(show: Show, applicant_id: str) -> Applicant:
    if applicant_id not in show.applicants:
        raise Refused("stale", "That name is no longer waiting.")
    return show.applicants[applicant_id]


def approved_name(applicant: Applicant, message: LetIn) -> str:
    name = applicant.name if message.name is None else names.checked_name(message.name)
    if applicant.profile and name != applicant.name:
        raise _the_organisers()
    return name


def _the_organisers() -> Refused:
    return Refused("illegal", "That name is on the league's roster. Change it under Organise.")


def _put(draft: Draft, applicant_id: str, applicant: Applicant) -> None:
    draft.show = replace(draft.show, applicants=draft.show.applicants | {applicant_id: applicant})
