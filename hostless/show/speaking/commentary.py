"""Turning what happened into what is said about it."""

import re
from collections.abc import Iterator, Sequence

from hostless import games
from hostless.games.calls import Call
from hostless.games.merits import MOST_SHARING
from hostless.protocol.events import Event
from hostless.protocol.stages import Award
from hostless.show.draft import Draft
from hostless.show.speaking import cues, past
from hostless.show.speaking.script import Respelled, Script
from hostless.show.state import Show
from hostless.structs import replace

_MOST_IN_A_GAP = 2
_PLURAL = re.compile(r"^(?!.*\bteam\b).*((?<![siu'\u2019])s\W*$| and | & )", re.IGNORECASE)


def tell(draft: Draft, events: Sequence[Event]) -> None:
    """Put events in the news, and have those called that the script has lines for."""
    draft.events += events
    if draft.show.pending_calls:
        settling = games.of(draft.game).settling_events
        settled = {event.player for event in events if event.kind in settling}
        waiting = draft.show.pending_calls.items()
        kept = {k: es for k, es in waiting if settled.isdisjoint(e.player for e in es)}
        draft.show = replace(draft.show, pending_calls=kept)
    _call(draft, events)


def tell_winners(draft: Draft, winners: tuple[str, ...]) -> None:
    draft.events += [Event("winner", winner) for winner in draft.show.members(*winners)]
    if winners:
        cues.say(draft, "winners" if winners[1:] else "winner", name=_names(draft.show, winners))


def tell_awards(draft: Draft, awards: Sequence[Award]) -> None:
    """Give the awards aloud. One that the script has no line for is only shown."""
    spoken = [award for award in awards if award_event(award) in draft.script.parts]
    if spoken:
        cues.say(draft, "awards")
    for award in spoken:
        count = len(holders := award.teams or award.players)
        name = _names(draft.show, holders) if count <= MOST_SHARING else f"{count} players"
        cues.say(draft, award_event(award), name=name, number=award.number)


def award_event(award: Award) -> str:
    return f"award_{award.kind}"


def call_pending(draft: Draft) -> None:
    """Call the latest declarations, now that there is a gap."""
    if draft.show.pending_calls:
        _call(draft, pending(draft.show))
        draft.show = replace(draft.show, pending_calls={})


def pending(show: Show) -> list[Event]:
    return [event for events in show.pending_calls.values() for event in events][-_MOST_IN_A_GAP:]


def rules_to_give(show: Show) -> tuple[str, ...]:
    rules = show.settings.rules
    return games.of(rules).rules_lines(rules, show.lineup) if show.settings.host.say_rules else ()


def introductions(show: Show) -> Iterator[tuple[str, dict[str, object]]]:
    """The key and the fields of each line that comes just before the bell."""
    return (filled(show, call) for call in past.introductions(show))


def _call(draft: Draft, events: Sequence[Event]) -> None:
    for key, fields in calls(draft.show, draft.script, events):
        cues.say(draft, key, **fields)


def calls(
    show: Show, script: Script, events: Sequence[Event]
) -> Iterator[tuple[str, dict[str, object]]]:
    """The key and the fields of each line that the game wants said, and the script has."""
    rules = show.settings.rules
    for call in games.of(rules).calls(events):
        key, fields = filled(show, call)
        if script.key(rules.game, key) in script.parts:
            yield key, fields


def filled(show: Show, call: Call) -> tuple[str, dict[str, object]]:
    # A team is introduced as one, but its story is its captain's to tell.
    named = [*map(show.seat_for, call.contestants)] if call.line == "anecdote" else call.contestants
    name = _names(show, named) if named else None
    if call.line != "introduction":
        by = call.by and _names(show, [call.by])
        return call.line, {"name": name, "by": by, "number": call.number}
    seat, *others = (show.seats[p] for p in show.seats_of(call.contestants[0]))
    if others or name != seat.called:
        return call.line, {"name": name}
    known = {"profession": seat.profession, "place": seat.place}
    key = "_".join([call.line, *(detail for detail, given in known.items() if given)])
    return key, {"name": name, **known}


def subject(show: Show, who: str) -> Respelled:
    """A name that takes a singular verb, as the script's lines need: "Team Owls is ahead"."""
    name = show.called(who)
    if who in show.teams and _PLURAL.search(show.teams[who].name):
        words = re.sub(r"(?i)^the ", "", name.written)
        return Respelled(f"Team {words}", f"Team {words}")
    return name


def _names(show: Show, contestants: Sequence[str]) -> Respelled:
    names = [subject(show, contestant) for contestant in contestants]
    return Respelled(_listed([n.written for n in names]), _listed([n.spoken for n in names]))


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
