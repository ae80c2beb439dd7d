"""Keeping the latest ruling: what it said, its objection window, and its checkpoint."""

from hostless import rules
from hostless.show.facts import Ruled
from hostless.show.scene import Scene
from hostless.show.state import Attempt, Authority, Outcome, Ruling


def make(scene: Scene, outcome: Outcome, player: str | None, by: Authority) -> None:
    """Rule on the live clue, before its move is made. This closes the previous window."""
    if _live_clue_has_a_ruling(scene):
        last = scene.ruling
        checkpoint, moves, disputes = last.checkpoint, last.moves, last.disputes
    else:
        checkpoint, moves, disputes = scene.game, (), {}
    ruling = Ruling(
        id=scene.new_id(),
        play=scene.play,
        outcome=outcome,
        player=player,
        by=by,
        checkpoint=checkpoint,
        moves=moves,
        disputes=disputes,
    )
    scene.set(ruling=ruling)


def answer(scene: Scene, attempt: Attempt, by: Authority) -> None:
    scene.amend("play", attempts=(*scene.play.attempts, attempt))
    make(scene, "correct" if attempt.correct else "wrong", attempt.player, by)


def stumper(scene: Scene) -> None:
    """A miss keeps its window and votes, since the reveal is often when the room sees the fault."""
    if _live_clue_has_a_ruling(scene):
        scene.amend("ruling", outcome="stumper", player=None)
    else:
        make(scene, "stumper", None, "console" if scene.show.human else "mike")


def record(scene: Scene) -> None:
    """Note the ruling as a fact, once its move has been made."""
    before, after = rules.scores(scene.ruling.checkpoint), rules.scores(scene.game)
    fallen = rules.fallen(scene.ruling.checkpoint, scene.game)
    reached = after | fallen
    changes = {p: reached[p] - before[p] for p in scene.ruling.checkpoint.ring}
    changes = {player: change for player, change in changes.items() if change}
    scene.amend("ruling", changes=changes)
    ruling = scene.ruling
    scene.facts.append(
        Ruled(
            ruling=ruling.id,
            clue=ruling.play.id,
            outcome=ruling.outcome,
            player=ruling.player,
            by=ruling.by,
            reversed=ruling.reversed,
            attempts=ruling.play.attempts,
            changes=changes,
            clues=scene.game.clues,
            before=ruling.checkpoint.ring,
            after=scene.game.ring,
            fallen=fallen,
            manner=ruling.play.manner,
            wagers=ruling.play.revealed_wagers,
        )
    )


def open_to_objection(ruling: Ruling) -> dict[str | None, tuple[str, ...]]:
    """The objectors so far: to a write-in's rulings by writer, and to any other under None."""
    if ruling.final or not ruling.play.attempts:
        return {}
    return dict(ruling.disputes.items()) if ruling.play.is_write_in else {None: ruling.objectors}


def _live_clue_has_a_ruling(scene: Scene) -> bool:
    return scene.show.ruling is not None and scene.show.is_live(scene.ruling.play)
