"""The interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from hostless.games.board import Board, LiveClue
from hostless.games.calls import BOARD_SECONDS, CALL_SECONDS, Call
from hostless.games.lineup import Lineup
from hostless.games.merits import Merit
from hostless.games.moves import Adjust, Choose, Declare, Move, Offer, Remove, Take
from hostless.games.needs import Need, WriteIn
from hostless.games.results import Result, dollars
from hostless.games.settings import GameSettings, LengthSetting
from hostless.games.story import Remark, Story, on_runs, on_the_lead
from hostless.protocol.events import Event
from hostless.protocol.standings import Placing
from hostless.protocol.view import MePart, PlayerPart, TallyPart
from hostless.structs import replace


class GameState(Protocol):
    """What every game's state has, as fields or as properties."""

    @property
    def lineup(self) -> Lineup: ...

    @property
    def board(self) -> Board: ...

    @property
    def live(self) -> LiveClue | None: ...

    @property
    def clues(self) -> int:
        """How many clues have settled."""

    @property
    def ring(self) -> dict[str, int]:
        """The scores of the contestants who are playing now."""


_State = TypeVar("_State", bound=GameState)
_Settings = TypeVar("_Settings", bound=GameSettings)


class Game(ABC, Generic[_State, _Settings]):
    """All that is particular to one game. It keeps nothing itself: each method is given the state.

    To add a game, here called "duel", write three classes in a new folder beside this file:

    1. Its settings: `class DuelSettings(GameSettings, frozen=True, tag="duel")`.
    2. Its state, which is saved whole and must fit `GameState`:
       `class Duel(Struct, frozen=True, tag="duel", tag_field="game")`.
    3. `class DuelGame(Game[Duel, DuelSettings])`, with `state_type`, `presets`, `begin`, `need`
       and `apply`. The rest has defaults, for a game that the highest score wins.

    Then put `DuelGame()` in the registry in `__init__.py`. In `voices/`, give it `duel_bell`,
    `duel_winner`, `duel_rules_welcome` and `duel_rules_money`, or the Rumble's are said, and
    lines for any new events. Last, run ./tools/generate.

    A game knows contestants, by ids that it is given, and nothing of seats or devices.
    """

    state_type: type[_State]
    presets: Mapping[str, _Settings]
    """Named settings, the default first. No two games may use one name."""

    @property
    def name(self) -> str:
        return next(iter(self.presets.values())).game

    @property
    def settings_type(self) -> type[_Settings]:
        return type(next(iter(self.presets.values())))

    # The rules

    @abstractmethod
    def begin(
        self, settings: _Settings, contestants: Sequence[str], seed: str, lineup: Lineup, /
    ) -> tuple[_State, list[Event]]:
        """The first state, and its events, such as "bell". Take any luck from `chance(seed)`."""

    @abstractmethod
    def need(self, state: _State, /) -> Need:
        """What the game is waiting for. The least is `Pick`, `Race` and `Finished`."""

    @abstractmethod
    def apply(self, state: _State, move: Move, /) -> tuple[_State, list[Event]]:
        """The state after a move, and what the move brought about. Raise `Refused` if illegal.

        A `Pick` is met by `Choose`, and a `Race` by `Miss`, `Take`, `Stump`, `Close`, `Withdraw`
        or `Discard`. After `End` the need must be `Finished`. Any other move may be refused.
        """

    def scores(self, state: _State, /) -> dict[str, int]:
        """The score of everyone who has played, even if now out, as the room should see it."""
        return state.ring

    def fallen(self, then: _State, now: _State, /) -> dict[str, int]:
        """The last score of each who has left the ring between two states, even to come back."""
        return {each: self.scores(now)[each] for each in then.ring if each not in now.ring}

    def offers(self, state: _State, contestant: str, /) -> dict[str, Offer]:
        """The extras that a contestant can `Declare` now."""
        return {}

    # The game's own parts of the views. To add a field, return a subclass that declares it, and
    # run ./tools/generate.

    event_kinds: ClassVar[Mapping[str, str]] = {}
    """The meaning of each kind of event that is this game's own."""

    def player_view(self, state: _State, contestant: str, /) -> PlayerPart:
        """What everyone is told of a contestant, besides their name and score."""
        return PlayerPart("ring" if contestant in state.ring else "out")

    def private_view(self, state: _State, contestant: str, /) -> MePart:
        """What only this contestant is told."""
        return MePart()

    def tally_view(self, state: _State, /) -> TallyPart:
        """How the match stands, besides the count of clues."""
        return TallyPart()

    # The standings

    result_type: ClassVar[type[Placing]] = Result
    """The type of what `results` returns."""
    columns: ClassVar[Mapping[str, str]] = {"score": "Score"}
    """The fields of a result that go in a spreadsheet, with their headings."""

    def results(self, state: _State, /) -> Sequence[Placing]:
        """Each contestant's row of the standings, best first. A row must have a `score`."""
        scores = self.scores(state)
        rows = (
            Result(each, 1 + sum(other > score for other in scores.values()), draw, score)
            for draw, (each, score) in enumerate(scores.items(), 1)
        )
        return sorted(rows, key=lambda row: row.place)

    def merits(self, state: _State, /) -> Iterable[Merit]:
        """What this game adds to the pool of awards, the most notable first."""
        return ()

    def too_late(self, state: _State, /) -> Collection[str]:
        """The contestants who joined with nothing left to play, and so have no result."""
        return ()

    def ended_early(self, ring: Sequence[Mapping[str, Any]], kinds: Collection[str], /) -> bool:
        """For a record that does not say, from its last ring's rows and its kinds of event."""
        return False

    def summary(self, row: Mapping[str, Any], /) -> str:
        """A stored row of the standings in a few words, for a group chat."""
        return dollars(row["score"])

    # What the voices say

    def rules_lines(self, settings: _Settings, lineup: Lineup, /) -> tuple[str, ...]:
        """The lines with which Mike gives the rules."""
        return ("rules_welcome", "rules_money", "rules_play")

    def calls(self, events: Sequence[Event], /) -> Iterable[Call]:
        """What to say about some events. A call is dropped if no voice has its line."""
        return map(Call.of, events)

    def moments(self, state: _State, /) -> tuple[str, ...]:
        """What is special about this part of the game. Voices can have lines for each."""
        return ()

    def foreseen(self, state: _State, /) -> list[Event]:
        """Events that are sure to come soon, so that their lines can be rendered ahead."""
        return []

    settling_events: ClassVar[tuple[str, ...]] = ()
    """Kinds of event after which a declaration about that contestant is not worth calling."""

    # The commentary

    def follow(
        self, story: Story, then: _State, move: Move, now: _State, events: Sequence[Event], /
    ) -> Story:
        """The story after a move, which led from one state to the other."""
        if now.clues > then.clues or isinstance(move, Take):
            feats = story.feats.counting(now.clues - then.clues, self.need(then), move)
            story = replace(story, feats=feats)
        if now.clues > then.clues and not isinstance(self.need(then), WriteIn):
            far = 2 * then.board.face_values[-1] * then.board.multiplier
            eventful = self.seconds_to_call(events) > 0
            return story.after_a_clue(then.ring, now.ring, move, far, eventful)
        return replace(story, turn=None) if isinstance(move, Choose | Adjust | Remove) else story

    def remarks(self, state: _State, story: Story, /) -> Iterable[Remark]:
        """All that could be said between two clues. Each must be true, and tell no secret."""
        return (*on_runs(story), *on_the_lead(story, state.ring, state.clues))

    # Robots and the simulator

    usual_players: ClassVar[int] = 3
    has_entrances: ClassVar[bool] = False
    """The draw decides when a contestant comes in, and not only who picks first."""
    call_seconds: ClassVar[Mapping[str, float]] = {"bell": CALL_SECONDS + BOARD_SECONDS}
    """The kinds of event that take more or less time than one ordinary call."""

    def seconds_to_call(self, events: Sequence[Event], /) -> float:
        return sum(self.call_seconds.get(event.kind, CALL_SECONDS) for event in events)

    def target_minutes(self, settings: _Settings, /) -> int | None:
        """The length that a match aims for, in a game that has one."""
        return None

    def length_settings(self, settings: _Settings, players: int, /) -> Iterable[LengthSetting]:
        """The settings that may keep a match from that length, the likeliest first."""
        return ()

    def robot_declaration(self, state: _State, contestant: str, luck: Random, /) -> Declare | None:
        """The extra that a robot would use now, if any."""
        return None

    def can_act_between_clues(self, state: _State, contestant: str, /) -> bool:
        """Whether a contestant has an extra that a robot's quick pick would deny them."""
        return False
