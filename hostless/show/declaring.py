"""A player uses an extra. Nothing pauses for it: Gene's call waits for a gap in play."""

from hostless.errors import Refused
from hostless.rules import moves
from hostless.show import flow
from hostless.show.messages import Declare
from hostless.show.scene import Scene
from hostless.show.stages import Ballot, Picking

_MOST_BETWEEN_RULINGS = 20


def declare(scene: Scene, player: str, message: Declare) -> None:
    show = scene.show
    if isinstance(show.stage, Ballot):
        raise Refused("illegal", "Wait for the vote to finish.")
    since = show.ruling.moves if show.ruling else ()
    made = sum(isinstance(move, moves.Declare) and move.player == player for move in since)
    if made >= _MOST_BETWEEN_RULINGS:
        raise Refused("illegal", "That is enough changes of mind for one clue.")
    move = moves.Declare(player, message.extra, message.target, message.amount, message.withdraw)
    events = flow.move(scene, move)
    scene.events += events
    # Only a player's last word on an extra is called, so one taken back is not called at all.
    scene.set(untold=show.untold | {f"{message.extra} {player}": tuple(events)})
    if isinstance(show.stage, Picking) and player not in show.stage.declarers:
        scene.amend("stage", declarers=(*show.stage.declarers, player))
