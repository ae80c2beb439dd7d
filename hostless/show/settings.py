"""A match's settings: the game's numbers and the host's timings, under one set of names."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from hostless import games
from hostless.clues import Selection
from hostless.errors import Refused
from hostless.games.settings import FEWEST_TEAMS, MOST_SEATS_IN_TEAMS, setting

Commentary = Literal["quiet", "normal", "lively"]


class HostSettings(Struct, frozen=True):
    human_host: Annotated[
        bool, setting("Human host", "A person reads and rules from the console, with no voices.")
    ] = False
    together: Annotated[
        bool, setting("Together", "Everyone is in one room, whose own screen speaks for them all.")
    ] = False
    call_lag_ms: Annotated[
        int,
        setting(
            "Call lag", "Milliseconds that a human host's voice takes to reach players.", 0, 2_000
        ),
    ] = 200
    host_patience_seconds: Annotated[
        float,
        setting("Host's absence", "Seconds without a human host before Mike steps in.", 10, 3_600),
    ] = 120
    commentary: Annotated[
        Commentary, setting("Commentary", "How often Mike and Gene remark on the match.")
    ] = "normal"
    say_rules: Annotated[
        bool, setting("Give the rules", "Mike opens with the rules, which the room can skip.")
    ] = True
    say_category: Annotated[
        bool, setting("Say the category", "Mike says the category and value before every clue.")
    ] = False
    say_again: Annotated[
        bool, setting("Say that again", "Mike asks once more for an answer that was unclear.")
    ] = True
    bench: Annotated[
        bool,
        setting("The bench", "Players who are queued or out type answers, for their own table."),
    ] = True
    approve_names: Annotated[
        bool, setting("Approve names", "Nobody sees a name until you let it in. No photos.")
    ] = False
    objections_to_host: Annotated[
        bool, setting("Objections to the host", "Only you see an objection, and you decide it.")
    ] = False
    pick_seconds: Annotated[
        float, setting("Time to pick", "Seconds before Mike picks for the holder.", 1, 120)
    ] = 20
    offline_pick_seconds: Annotated[
        float, setting("Time to pick, offline", "The same, for a holder who has dropped.", 0, 120)
    ] = 3
    lights_seconds: Annotated[float, setting("Lights", "Seconds to buzz.", 0.5, 30)] = 5
    lockout_ms: Annotated[
        int, setting("Lockout", "Milliseconds that an early press costs.", 0, 2000)
    ] = 250
    race_wait_ms: Annotated[
        int, setting("Lag allowance", "The most milliseconds allowed for a slow link.", 0, 2000)
    ] = 700
    lead_ms: Annotated[
        int,
        setting(
            "Longest lead", "The most milliseconds that a line waits for slow links.", 100, 3_000
        ),
    ] = 1000
    answer_seconds: Annotated[
        float, setting("Time to answer", "Seconds from when the microphone is live.", 1, 60)
    ] = 5
    overrun_seconds: Annotated[
        float, setting("Time to finish", "Extra seconds for speech that is under way.", 0, 20)
    ] = 2
    typing_seconds: Annotated[
        float, setting("Time to type", "Seconds in all for a player who starts typing.", 1, 120)
    ] = 12
    prompt_seconds: Annotated[
        float, setting("Time for a second try", "The fewest seconds left when Mike asks.", 1, 60)
    ] = 3
    junior_head_start_ms: Annotated[
        int, setting("Head start", "Milliseconds by which a junior's press ranks faster.", 0, 2000)
    ] = 300
    junior_time_factor: Annotated[
        float, setting("Junior's time", "What a junior's time to answer is multiplied by.", 1, 5)
    ] = 2
    call_seconds: Annotated[
        float, setting("Time on the call", "Seconds that a console has to rule.", 1, 120)
    ] = 20
    correction_seconds: Annotated[
        float, setting("Time to correct", "Seconds that a wager is shown before it stands.", 0, 30)
    ] = 3
    room_share: Annotated[
        float,
        setting(
            "Room's threshold", "More than this share of everyone overturns a ruling.", 0.1, 0.95
        ),
    ] = 0.5
    ring_share: Annotated[
        float, setting("Ring's threshold", "So does at least this share of the ring.", 0.1, 1)
    ] = 0.66
    ballot_seconds: Annotated[float, setting("Ballot", "Seconds to vote.", 1, 120)] = 15
    closing_seconds: Annotated[
        float, setting("Last objections", "Seconds before a match-ending ruling stands.", 0, 120)
    ] = 10
    empty_seconds: Annotated[
        float, setting("Empty room", "Seconds with nobody connected before play pauses.", 1, 3600)
    ] = 5
    return_seconds: Annotated[
        float,
        setting("Time to return", "The most seconds that play then waits for the rest.", 0, 600),
    ] = 15
    absent_seconds: Annotated[
        float, setting("Absence", "Seconds offline before a vote stops counting.", 1, 3600)
    ] = 120


class Settings(Struct, frozen=True):
    rules: games.Settings
    host: HostSettings
    clues: Selection = Selection()

    def contestants_among(self, players: int) -> int:
        """How many scores this many players have between them. Refuses too few or too many."""
        teams, most = self.rules.team_play.teams, self.rules.most_seats
        fewest = FEWEST_TEAMS if teams else self.rules.fewest_players
        if not fewest <= players <= most:
            raise Refused("malformed", f"This game is for {fewest} to {most} players.")
        return min(players, teams or players)

    def by_name(self) -> dict[str, Any]:
        return asdict(self.rules) | asdict(self.host)


def read_settings(preset: str, chosen: Mapping[str, object]) -> Settings:
    """A preset with some values changed. A bad value is refused by name."""
    if preset.lower() not in games.PRESETS:
        raise Refused("malformed", f"The presets are {', '.join(games.PRESETS)}.")
    usual = games.PRESETS[preset.lower()]
    values = Settings(usual, HostSettings()).by_name()
    if unknown := sorted(chosen.keys() - values.keys()):
        raise Refused("malformed", f"This game has no setting called {unknown[0][:40]!r}.")
    values.update(chosen)
    try:
        settings = Settings(
            msgspec.convert(values, type(usual)), msgspec.convert(values, HostSettings)
        )
    except msgspec.ValidationError as error:
        described = _describe(type(usual)) + _describe(HostSettings)
        wanted = next(s for s in described if str(error).endswith(f"`$.{s['name']}`"))
        raise Refused("malformed", _requirement(wanted)) from error
    if pair := settings.rules.contradiction():
        labels = {each["name"]: each["label"] for each in _describe(type(usual))}
        greater, lesser = (f"{labels[name]} ({name}) of {values[name]:,}" for name in pair)
        raise Refused("malformed", f"{greater} cannot be more than {lesser}.")
    return settings


def describe_settings() -> list[dict[str, Any]]:
    """Each setting's name, label, meaning, type and range, for a page to build its form from."""
    own = [s for name, game in games.GAMES.items() for s in _describe(game.settings_type, name)]
    return own + _describe(HostSettings)


def describe_games() -> dict[str, dict[str, Any]]:
    return {
        name: {
            "fewest_players": game.settings_type.fewest_players,
            "most_players": game.settings_type.most_players,
            "presets": list(game.presets),
        }
        | ({"most_in_teams": MOST_SEATS_IN_TEAMS} if _has_teams(game.settings_type) else {})
        for name, game in games.GAMES.items()
    }


def _has_teams(settings: type[Struct]) -> bool:
    return "teams" in settings.__struct_fields__


def _describe(group: type[Struct], game: str | None = None) -> list[dict[str, Any]]:
    described = []
    fields = msgspec.json.schema(group)["$defs"][group.__name__]["properties"]
    for name in group.__struct_fields__:
        field = fields[name]
        kind = field.get("anyOf", [field])[0]
        entry = {
            "name": name,
            "label": kind["title"],
            "about": kind["description"],
            "type": kind.get("type", "string"),
        }
        if game:
            entry["game"] = game
        if "enum" in kind:  # The schema sorts them, and their own order means something.
            entry["choices"] = list(get_args(get_type_hints(group)[name]))
        if "minimum" in kind:
            entry |= {"min": kind["minimum"], "max": kind["maximum"]}
        described.append(entry | {"automatic": True} if "anyOf" in field else entry)
    return described


def _requirement(wanted: Mapping[str, Any]) -> str:
    subject = f"{wanted['label']} ({wanted['name']})"
    if wanted["type"] == "boolean":
        return f"{subject} must be true or false."
    if "choices" in wanted:
        *others, last = wanted["choices"]
        return f"{subject} must be {', '.join(others)} or {last}."
    number = "a whole number" if wanted["type"] == "integer" else "a number"
    return f"{subject} must be {number} from {wanted['min']:,} to {wanted['max']:,}."
