"""Turning what happened into what is said about it."""

from collections.abc import Iterator, Sequence

from hostless.games.events import LONG_STAY, Event
from hostless.show.draft import Draft
from hostless.show.speaking import cues
from hostless.show.speaking.script import Respelled, Script
from hostless.show.state import Seat, Show
from hostless.show.state.structs import replace

_MOST_IN_A_GAP = 2
_RULES = ("rules_welcome", "rules_money", "rules_play")

Call = tuple[str, dict[str, object]]


def tell(draft: Draft, events: Sequence[Event]) -> None:
    """Put events in the news, and have those called that the script has lines for."""
    draft.events += events
    if draft.show.pending_calls:
        # A bounty or a pledge that has just been settled is no longer worth calling.
        settled = {event.player for event in events if event.kind in ("elimination", "saved")}
        waiting = draft.show.pending_calls.items()
        kept = {k: es for k, es in waiting if settled.isdisjoint(e.player for e in es)}
        draft.show = replace(draft.show, pending_calls=kept)
    _call(draft, events)


def catch_up(draft: Draft) -> None:
    """Call the latest declarations, now that there is a gap."""
    if draft.show.pending_calls:
        _call(draft, pending(draft.show))
        draft.show = replace(draft.show, pending_calls={})


def pending(show: Show) -> list[Event]:
    return [event for events in show.pending_calls.values() for event in events][-_MOST_IN_A_GAP:]


def rules_to_give(show: Show) -> tuple[str, ...]:
    if not show.settings.host.say_rules:
        return ()
    return (*_RULES, "form_rule") if show.settings.rules.question_form else _RULES


def _call(draft: Draft, events: Sequence[Event]) -> None:
    for key, fields in calls(draft.show, draft.script, events):
        cues.say(draft, key, **fields)


def calls(show: Show, script: Script, events: Sequence[Event]) -> Iterator[Call]:
    game = show.settings.rules.game
    return (call for call in _calls(show, events) if script.key(game, call[0]) in script.parts)


def _calls(show: Show, events: Sequence[Event]) -> Iterator[Call]:
    out = [event for event in events if event.kind == "elimination"]
    won = [event for event in events if event.kind == "winner"]
    for event in events:
        match event.kind:
            case "elimination" if event is out[0]:
                yield from _going_out(show, out)
            case "winner" if event is won[0]:
                yield "winner" + "s" * (len(won) > 1), {"name": _everyone(show, won)}
            case "introduction" if event.player:
                yield _introduction(show.seats[event.player])
            case "round":
                yield f"round_{event.number}", {}
            case "overtime" if event.number != 1:
                yield "overtime_level", _fields(show, event)
            # A new category is read with the hand-over, in case a field clear replaces it first.
            case "elimination" | "winner" | "new_category":
                pass
            case kind:
                yield kind, _fields(show, event)


def _going_out(show: Show, out: list[Event]) -> Iterator[Call]:
    """Call everyone who goes out on one clue in one line."""
    key = ("toss_out" if out[0].by else "elimination") + "s" * (len(out) > 1)
    yield key, _fields(show, out[0]) | {"name": _everyone(show, out)}
    veteran = max(out, key=lambda event: event.number or 0)
    if (veteran.number or 0) >= LONG_STAY:
        yield "long_stay_ends", _fields(show, veteran)


def _everyone(show: Show, events: list[Event]) -> Respelled:
    names = [show.seats[event.player].called for event in events if event.player]
    return Respelled(_listed([n.written for n in names]), _listed([n.spoken for n in names]))


def _introduction(seat: Seat) -> Call:
    known = {"profession": seat.profession, "place": seat.place}
    key = "_".join(["introduction", *(name for name, given in known.items() if given)])
    return key, {"name": seat.called, **known}


def _fields(show: Show, event: Event) -> dict[str, object]:
    name, by = (player and show.seats[player].called for player in (event.player, event.by))
    return {"name": name, "by": by, "number": event.number}


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
