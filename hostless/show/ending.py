"""The end of a match, and its standings."""

from typing import Any

from msgspec.structs import asdict

from hostless import rules
from hostless.rules.events import Event
from hostless.rules.moves import End
from hostless.rules.needs import Finished
from hostless.show import flow, round_clock, stocking, story, walk_back
from hostless.show.facts import Ended
from hostless.show.scene import Scene
from hostless.show.stages import Over
from hostless.show.state import Seat


def end_early(scene: Scene) -> None:
    walk_back.interrupt(scene)
    if scene.show.game and not isinstance(rules.need(scene.game), Finished):
        flow.move(scene, End())
    declare(scene, scene.show.need(Finished).winners if scene.show.game else ())


def declare(scene: Scene, winners: tuple[str, ...]) -> None:
    scene.set(stage=Over(winners, id=scene.new_id()), paused=False, awaited=None, race=None)
    round_clock.rest(scene)
    stocking.reorder(scene)
    if scene.show.ruling:
        scene.amend("ruling", final=True)
    story.tell(scene, [Event("winner", winner) for winner in winners])
    show, game = scene.show, scene.show.game
    standings = {
        "game": show.settings.rules.game,
        "mode": show.settings.rules.mode,
        "ended": round(scene.now),
        "clues": game.clues if game else 0,
        "winner": next(iter(winners), None),
        "winners": list(winners),
        "rows": [_row(r, show.seats[r.player]) for r in rules.results(game)] if game else [],
    }
    scene.facts.append(Ended(standings, tuple(game.ring) if game else ()))


def _row(result: rules.Result, seat: Seat) -> dict[str, Any]:
    buzzing = seat.buzzing
    return asdict(result) | {
        "name": seat.name,
        "robot": seat.robot,
        "photo": seat.photo,
        "attempts": buzzing.attempts,
        "early": buzzing.early,
        "races_won": buzzing.races_won,
        "average_ms": round(buzzing.total_ms / buzzing.attempts, 1) if buzzing.attempts else None,
        "best_ms": buzzing.best_ms,
    }
