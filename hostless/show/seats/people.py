"""The seats of a league's people: taking one, and following what the organiser has changed."""

import re
from collections.abc import Collection

from hostless.show.draft import Draft
from hostless.show.inputs import LeagueRead, Sit
from hostless.show.seats import approval, names, seat_requests, seating
from hostless.show.state import Cue, Show
from hostless.show.state.applicant import Applicant
from hostless.show.state.stages import Lobby, Over
from hostless.structs import replace

ERASED_NAME = "Former player"
_SHORTEST_PART = 3
"""A shorter part of a name is in too many words to tell of anyone."""


def sit(draft: Draft, newcomer: Sit) -> None:
    """Seat someone. A person's own browser takes their seat from whoever has tapped their name."""
    profile = newcomer.profile
    if profile and newcomer.owns_profile and (held := draft.show.seat_of_person(profile.person)):
        seat_requests.hand_over(draft, held, newcomer.key_digest)
        draft.set_seat(held, seating.with_profile(draft.seat(held), newcomer))
    elif approval.is_needed(draft.show, newcomer):
        approval.apply(draft, newcomer)
    else:
        seating.seat_person(draft, newcomer)


def follow_league(draft: Draft, read: LeagueRead) -> None:
    """Take in a league as it now is, with its renamed, merged and removed people."""
    draft.show = replace(draft.show, league=read.league, applicants=_applicants(draft.show, read))
    for seat_id, seat in draft.show.seats.items():
        if seat.person and not read.league:
            draft.set_seat(seat_id, replace(seat, person=None, owns_profile=False))
        elif seat.person not in read.people:
            continue
        elif now := read.people[seat.person]:
            seat = replace(seat, person=now.person)
            others = (s.name for p, s in draft.show.seats.items() if p != seat_id and not s.removed)
            if now.name != seat.name and not names.is_among(now.name, others):
                seat = replace(seat, name=now.name, respelling=now.respelling)
            draft.set_seat(seat_id, seat)
        elif isinstance(draft.show.stage, Lobby):
            draft.show = erased(draft.show, [seat_id])
            seating.remove(draft, seat_id)
        else:
            draft.show = erased(draft.show, [seat_id])


def erases_anyone(show: Show, read: LeagueRead) -> bool:
    gone = {person for person, now in read.people.items() if now is None}
    return any(seat.person in gone and seat.name != ERASED_NAME for seat in show.seats.values())


def erased(show: Show, seat_ids: Collection[str]) -> Show:
    """A show without the names and photos of those in some seats. Their scores stay."""
    gone = {p: s for p, s in show.seats.items() if p in seat_ids}
    nameless = {
        p: replace(s, name=ERASED_NAME, respelling="", profession="", place="", photo=None)
        for p, s in gone.items()
    }
    said = [words for s in gone.values() for words in (s.name, s.profession, s.place) if words]
    named_for = {
        team_id: team
        for team_id, team in show.teams.items()
        if any(mentions(team.name, seat.name) for seat in gone.values())
    }
    said = [team.name for team in named_for.values()] + said
    return replace(
        show,
        seats=show.seats | nameless,
        teams=show.teams | {t: replace(team, name="") for t, team in named_for.items()},
        cues=() if isinstance(show.stage, Over) else tuple(_without(c, said) for c in show.cues),
        last_lines=(),
        remarked=replace(show.remarked, lines=()),
    )


def _applicants(show: Show, read: LeagueRead) -> dict[str, Applicant]:
    """Those who are waiting, under the roster's names, less any who have been removed from it."""
    waiting = {}
    for applicant_id, each in show.applicants.items():
        if not (each.profile and read.league):
            waiting[applicant_id] = replace(each, profile=None)
        elif now := read.people.get(each.profile.person, each.profile):
            waiting[applicant_id] = replace(each, name=now.name, profile=now)
    return waiting


def mentions(team_name: str, name: str) -> bool:
    """Whether a team may be named for a person, as "Zeb's Army" and "TeamZeb" are for Zeb Quux."""
    team_name, words = team_name.casefold(), name.casefold().split()
    alone = rf"(?<!\w){re.escape(name.casefold())}(?!\w)"
    within = any(len(word) >= _SHORTEST_PART and word in team_name for word in words)
    return name != ERASED_NAME and (within or re.search(alone, team_name) is not None)


def _without(cue: Cue, said: Collection[str]) -> Cue:
    text = cue.text
    for words in said:
        text = re.sub(rf"(?<!\w){re.escape(words)}(?!\w)", ERASED_NAME, text)
    return replace(cue, text=text)
