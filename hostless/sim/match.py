"""One match between robots, with no clue text and no voices."""

from msgspec import Struct

from hostless import rules
from hostless.robots import extras, picking
from hostless.robots.skill import ABILITIES
from hostless.rules.chance import chance
from hostless.rules.moves import Choose, Miss, Move, Stump, Take
from hostless.rules.needs import Race
from hostless.rules.rumble.settings import EXTRAS
from hostless.show.messages import Skill
from hostless.show.race import Buzz, RaceCard
from hostless.show.settings import Settings
from hostless.sim import pace


class Trial(Struct, frozen=True):
    """What is being tried. This and a match's number decide all that happens in it."""

    settings: Settings
    players: int
    seed: int = 0
    skills: tuple[Skill, ...] = tuple(ABILITIES)
    """Each player gets one of these by lot, whatever their draw."""
    most_clues: int = 10_000
    """A match is given up here, after some forty hours of play."""


class Winner(Struct, frozen=True):
    first_draw: int
    skill: Skill


class Outcome(Struct, frozen=True):
    clues: int
    minutes: float
    winner: Winner | None
    """None if the match was given up."""


def play(trial: Trial, number: int) -> Outcome:
    return _Match(trial, f"{trial.seed}/{number}").play()


class _Match:
    def __init__(self, trial: Trial, seed: str) -> None:
        self._trial, self._seed, self._host = trial, seed, trial.settings.host
        self._luck = chance(seed, "robots")
        self._skills = {f"p{n}": self._luck.choice(trial.skills) for n in range(trial.players)}
        self._abilities = {player: ABILITIES[skill] for player, skill in self._skills.items()}
        self._game, events = rules.begin(trial.settings.rules, list(self._skills), seed)
        self._seconds = pace.opening_and_close(self._host) + pace.calls(events)
        self._races = 0
        self._has_extras = any(getattr(trial.settings.rules, extra) for extra in EXTRAS)

    def play(self) -> Outcome:
        column = None
        while self._game.winner is None and self._game.clues < self._trial.most_clues:
            if self._has_extras:
                self._declare()
            column, row = picking.cell(self._game.board, column, self._luck)
            self._move(Choose(column, row))
            self._contest(row)
        game, winner = self._game, None
        if game.winner is not None:
            winner = Winner(game.contenders[game.winner].first_draw, self._skills[game.winner])
        return Outcome(game.clues, self._seconds / 60, winner)

    def _move(self, move: Move) -> None:
        self._game, events = rules.apply(self._game, move)
        if events:
            self._seconds += pace.calls(events)

    def _declare(self) -> None:
        called = 0
        for player in extras.tempted(self._skills, self._luck):
            if move := extras.declaration(self._game, player, self._luck):
                self._game, events = rules.apply(self._game, move)
                called += len(events)
        self._seconds += pace.declarations(called)

    def _contest(self, row: int) -> None:
        """Race for the live clue until it settles."""
        misses = 0
        while isinstance(race := rules.need(self._game), Race):
            player = self._first_to_buzz(race, row)
            if player and not self._abilities[player].is_right(self._luck):
                self._move(Miss(player))
                misses += 1
                continue
            self._move(Take(player) if player else Stump())
            self._seconds += pace.clue(self._host, misses, bool(player), bool(race.eligible))
            return

    def _first_to_buzz(self, race: Race, row: int) -> str | None:
        lights = self._host.lights_seconds
        buzzes = {
            player: Buzz(ms, arrived=ms)
            for player in race.eligible
            if (ms := self._abilities[player].reaction(row, lights, self._luck))
        }
        self._races += 1
        card = RaceCard(self._races, race, barred=(), cue=None, retoss=False, buzzes=buzzes)
        return next(iter(card.order(self._seed)), None)
