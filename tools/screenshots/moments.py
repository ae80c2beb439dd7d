"""The kinds of moment in a match, and the most crowded example of each."""

from collections.abc import Iterator
from typing import NamedTuple

from hostless import views
from hostless.protocol.section import Json, as_json
from hostless.views import ViewContext

from .match import Match

_SETTLED_MS = 2000
_IN_FLIGHT_MS = 900


class Moment(NamedTuple):
    before: Json
    """The view that came before, since a page acts on what has changed."""
    view: Json
    now: float
    """The server's time."""
    age: int
    """How many milliseconds the page's animations have run for."""


def moments(match: Match, page: str) -> dict[str, Moment]:
    """By name, in order of first happening. A buzzer's has one for each part that people have."""
    best: dict[str, tuple[int, ViewContext, ViewContext, float]] = {}
    before: tuple[ViewContext, Json] | None = None
    for context in match.play():
        view = as_json(views.for_screen(context))
        earlier, earlier_view = before or (context, view)
        for name, now in _kinds(earlier_view, view, context.now):
            if name not in best or _crowding(view) > best[name][0]:
                best[name] = _crowding(view), earlier, context, now
        before = context, view
    return {
        f"{name}{part}": Moment(
            _view(earlier, player),
            _led_by(name, _view(context, player)),
            now,
            _IN_FLIGHT_MS if name.startswith("money") else _SETTLED_MS,
        )
        for name, (_, earlier, context, now) in best.items()
        for part, player in (_parts(context) if page == "buzzer" else {"": None}).items()
    }


def _kinds(before: Json, view: Json, now: float) -> Iterator[tuple[str, float]]:
    """What this view is an example of, and at what time."""
    stage, ruling = view["stage"], view.get("ruling", {})
    if view["room"].get("paused"):
        yield "paused", now
        return
    if ruling.get("objection", {}).get("votes"):
        yield "objection", now
        return
    events = view["news"].get("events", []) if view.get("news") != before.get("news") else []
    yield from ((f"event-{event['kind']}", now) for event in events)
    if ruling.get("changes") and ruling["id"] != before.get("ruling", {}).get("id"):
        yield f"money-{'reversed' if ruling.get('reversed') else ruling['outcome']}", now
    manner, opens = view.get("clue", {}).get("manner"), stage.get("opens", now)
    name = "-".join(filter(None, (stage["name"], stage.get("occasion"), manner)))
    if not events or stage["name"] != "pick":
        if stage["name"] in ("race", "pick", "over") and opens > now:
            yield f"{name}-spoken", now + (opens - now) * 0.6
        yield name, max(now, opens) + 300
    for number, award in enumerate(stage.get("awards", []), 1):
        yield f"award-{number}", award.get("at", now) + 300


def _led_by(name: str, view: Json) -> Json:
    """The view with the moment's own event first, or another's card would be the one seen."""
    if "events" not in view.get("news", {}):
        return view
    events = sorted(view["news"]["events"], key=lambda event: name != f"event-{event['kind']}")
    return view | {"news": view["news"] | {"events": events}}


def _crowding(view: Json) -> int:
    """Roughly how much there is to draw."""
    drawn = [p for p in view.get("players", {}).values() if p["status"] in ("ring", "lobby")]
    return len(str([drawn, view.get("clue"), view.get("ruling", {}).get("answers")]))


def _parts(context: ViewContext) -> dict[str, str | None]:
    view = as_json(context.shared)
    stage, players = view["stage"], view["players"]
    turn = stage.get("player")
    parts = {f"-{'mine' if p == turn else each['status']}": p for p, each in players.items()}
    if teams := view.get("teams"):
        team = teams.get(players.get(turn, {}).get("team")) or next(iter(teams.values()))
        up = stage["name"] == "race" and team.get("turn")
        acting = turn or up or team.get("captain")
        parts |= {"-mine" if p == acting else "-mate": p for p in team.get("members", ())}
    return parts


def _view(context: ViewContext, player: str | None) -> Json:
    if player is None or player not in context.show.seats:
        return as_json(views.for_screen(context))
    return as_json(views.for_players(context)) | {"me": as_json(views.for_me(context, player))}
