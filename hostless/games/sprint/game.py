"""Sprint's settings, state and rules. A wrong answer costs nothing."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from hostless.errors import Refused
from hostless.games import moves, needs
from hostless.games.board import Board, LiveClue
from hostless.games.chance import chance
from hostless.games.game import Game
from hostless.games.settings import GameSettings, setting
from hostless.protocol.events import Event
from hostless.structs import replace


class SprintSettings(GameSettings, frozen=True, tag="sprint"):
    goal: Annotated[int, setting("Goal", "The score that wins.", 100, 5000)] = 2000


class Sprint(Struct, frozen=True, tag="sprint", tag_field="game"):
    goal: int
    ring: dict[str, int]
    holder: str
    board: Board
    live: LiveClue | None = None
    clues: int = 0
    ended: bool = False


Step = tuple[Sprint, list[Event]]
PRESETS = {"sprint": SprintSettings()}


class SprintGame(Game[Sprint, SprintSettings]):
    state_type = Sprint
    presets = PRESETS

    def begin(self, settings: SprintSettings, contestants: Sequence[str], seed: str) -> Step:
        draw = chance(seed, "draw").sample(contestants, len(contestants))
        board = Board.deal((100, 200, 300, 400, 500))
        return Sprint(settings.goal, dict.fromkeys(draw, 0), draw[0], board), [Event("bell")]

    def need(self, state: Sprint) -> needs.Need:
        best = max(state.ring.values())
        if state.ended or best >= state.goal or not state.board.open_cells:
            return needs.Finished(tuple(each for each in state.ring if state.ring[each] == best))
        if state.live is None:
            return needs.Pick(state.holder)
        return needs.Race(tuple(each for each in state.ring if each not in state.live.missed))

    def apply(self, state: Sprint, move: moves.Move) -> Step:
        moves.check_timely(move, state.ring, over=isinstance(self.need(state), needs.Finished))
        match move, state.live:
            case moves.Choose(column, row), None:
                return replace(state, live=state.board.call(column, row)), []
            case moves.Miss(player), LiveClue() as clue:
                return replace(state, live=clue.missed_by(player)), []
            case moves.Take(player), LiveClue() as clue:
                ring = state.ring | {player: state.ring[player] + state.board.value(clue.row)}
                return _settle(replace(state, ring=ring, holder=player), clue)
            case moves.Stump() | moves.Close(), LiveClue() as clue:
                return _settle(state, clue)
            case moves.Withdraw(), _:
                return replace(state, live=None), []
            case moves.End(), _:
                return replace(state, ended=True, live=None), []
        raise Refused("illegal", "The rules do not allow that now.")


def _settle(state: Sprint, clue: LiveClue) -> Step:
    board = state.board.played(clue.column, clue.row, None)
    return replace(state, board=board, live=None, clues=state.clues + 1), []
