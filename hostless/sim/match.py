"""One match between robots, with no clue text and no voices."""

from msgspec import Struct

from hostless import games
from hostless.games.chance import chance
from hostless.games.lineup import Place
from hostless.games.moves import CallTime, Choose, Miss, Move, MoveOn, Stake, Stump, Take
from hostless.games.needs import Finished, Pick, Race, Solo, Spotlight, TimeLimit, Wager, WriteIn
from hostless.protocol.messages import Skill
from hostless.robots import tactics
from hostless.robots.skill import ABILITIES
from hostless.show.settings import Settings
from hostless.show.state.race import Buzz, RaceCard
from hostless.sim import pace


class Trial(Struct, frozen=True):
    """What is being simulated. With a match's number, it decides all that happens."""

    settings: Settings
    players: int
    seed: int = 0
    skills: tuple[Skill, ...] = tuple(ABILITIES)
    """The skills that players get by lot, whatever their draw."""
    most_clues: int = 10_000
    """A match is given up here, after some forty hours of play."""
    brought: tuple[Place, ...] = ()
    """The shapes of a host's own categories."""
    only_brought: bool = False

    @property
    def has_entrances(self) -> bool:
        """Whether the draw decides who comes in when. If not, its thirds mean nothing."""
        return games.of(self.settings.rules).has_entrances

    @property
    def draw_name(self) -> str:
        return "first draw number" if self.has_entrances else "draw number (1 picks first)"


class Winner(Struct, frozen=True):
    first_draw: int
    skill: Skill


class Outcome(Struct, frozen=True):
    clues: int
    minutes: float
    winner: Winner | None
    """The winner, by lot if the win was shared, or None if the match was given up."""


def play(trial: Trial, number: int) -> Outcome:
    return _Match(trial, f"{trial.seed}/{number}").play()


class _Match:
    def __init__(self, trial: Trial, seed: str) -> None:
        self._trial, self._seed, self._host = trial, seed, trial.settings.host
        self._luck = chance(seed, "robots")
        self._skills = {f"p{n}": self._luck.choice(trial.skills) for n in range(trial.players)}
        self._abilities = {each: ABILITIES[skill] for each, skill in self._skills.items()}
        self._game = games.of(trial.settings.rules)
        lineup = trial.settings.rules.lineup(trial.brought, trial.only_brought)
        self._state, events = games.begin(trial.settings.rules, list(self._skills), seed, lineup)
        self._seconds = pace.opening_and_close(self._host) + self._game.seconds_to_call(events)
        self._races = 0
        self._has_extras = trial.settings.rules.has_extras
        self._row = 0
        self._column: int | None = None
        self._round_opened: dict[int, float] = {}

    def play(self) -> Outcome:
        while not isinstance(need := self._game.need(self._state), Finished):
            if self._state.clues >= self._trial.most_clues:
                return Outcome(self._state.clues, self._seconds / 60, None)
            self._meet(need)
        winner = self._luck.choice(need.winners)
        draw = next(row.draw for row in self._game.results(self._state) if row.player == winner)
        return Outcome(self._state.clues, self._seconds / 60, Winner(draw, self._skills[winner]))

    def _meet(self, need: Pick | Race | Wager | Solo | WriteIn | Spotlight) -> None:
        match need:
            case Pick(limit=TimeLimit() as limit) if self._has_run_out(limit):
                self._move(CallTime(limit.round))
            case Pick():
                if self._has_extras:
                    self._declare()
                self._column, self._row = tactics.cell(self._state.board, self._column, self._luck)
                self._move(Choose(self._column, self._row))
            case Race():
                self._contest()
            case Wager():
                ring, luck = self._state.ring, self._luck
                self._move(Stake({p: tactics.wager(need, p, ring, luck) for p in need.limits}))
                self._seconds += pace.wager_or_spotlight(need)
            case Solo():
                self._answer(need.player)
                self._seconds += pace.clue(self._host, 0, True, False) * (self._state.live is None)
            case WriteIn():
                for contestant in need.wagers:
                    self._answer(contestant)
                self._seconds += pace.write_in(need)
            case Spotlight():
                self._move(MoveOn(need.player, need.occasion))
                self._seconds += pace.wager_or_spotlight(need)

    def _has_run_out(self, limit: TimeLimit) -> bool:
        opened = self._round_opened.setdefault(limit.round, self._seconds)
        return self._seconds - opened >= limit.minutes * 60

    def _answer(self, contestant: str) -> None:
        right = self._abilities[contestant].is_right(self._luck)
        self._move(Take(contestant) if right else Miss(contestant))

    def _move(self, move: Move) -> None:
        self._state, events = self._game.apply(self._state, move)
        if events:
            self._seconds += self._game.seconds_to_call(events)

    def _declare(self) -> None:
        called = 0
        for contestant in tactics.tempted(self._skills, self._luck):
            if move := tactics.declaration(self._state, contestant, self._luck):
                self._state, events = self._game.apply(self._state, move)
                called += len(events)
        self._seconds += pace.declarations(called)

    def _contest(self) -> None:
        """Race for the live clue until it settles."""
        misses = 0
        while isinstance(race := self._game.need(self._state), Race):
            contestant = self._first_to_buzz(race)
            if contestant and not self._abilities[contestant].is_right(self._luck):
                self._move(Miss(contestant))
                misses += 1
                continue
            self._move(Take(contestant) if contestant else Stump())
            self._seconds += pace.clue(self._host, misses, bool(contestant), bool(race.eligible))
            return

    def _first_to_buzz(self, race: Race) -> str | None:
        lights = self._host.lights_seconds
        buzzes = {
            contestant: Buzz(ms, arrived=ms)
            for contestant in race.eligible
            if (ms := self._abilities[contestant].reaction(self._row, lights, self._luck))
        }
        self._races += 1
        card = RaceCard(self._races, race, barred=(), cue=None, retoss=False, buzzes=buzzes)
        return next(iter(card.order(self._seed)), None)
