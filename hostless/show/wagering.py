"""Wagers, spoken or set. Each is shown back, and can be corrected until all of them stand."""

from hostless.errors import Refused
from hostless.judge import judge_wager
from hostless.rules.moves import Stake
from hostless.rules.needs import Limits, Wager
from hostless.show import cues, flow
from hostless.show import messages as m
from hostless.show.scene import Scene
from hostless.show.stages import Wagering


def place(scene: Scene, player: str, message: m.Wager) -> None:
    stage = scene.stage(Wagering, message.turn)
    _note(scene, stage, player, _limits(scene, player).check(message.amount), message.sure)


def say(scene: Scene, player: str, message: m.SayWager) -> None:
    stage, limits = scene.stage(Wagering, message.turn), _limits(scene, player)
    amount = judge_wager(
        message.words,
        alternatives=message.alternatives,
        least=limits.least,
        most=limits.most,
        everything=limits.nearest(limits.has),
    )
    _note(scene, stage, player, limits.check(amount), sure=False)


def place_for_them(scene: Scene, message: m.SetWager) -> None:
    """From a console, for a player who gave it aloud to a human host."""
    scene.stage(Wagering, message.turn)
    need = scene.show.need(Wager)
    if need.secret:
        raise Refused("forbidden", "These wagers are secret. Each player sets their own.")
    if scene.show.paused:
        raise Refused("paused", "The match is paused.")
    place(scene, next(iter(need.limits)), m.Wager(message.turn, message.amount, sure=True))


def close(scene: Scene, stage: Wagering) -> None:
    # A console may have changed a score since its wager was checked.
    limits = scene.show.need(Wager).limits
    wagers = {p: limits[p].nearest(amount) for p, amount in stage.wagers.items() if p in limits}
    cues.cut(scene, lambda cue: cue.event == "open_wager")
    flow.advance(scene, Stake(wagers))


def _note(scene: Scene, stage: Wagering, player: str, amount: int, sure: bool) -> None:
    others = tuple(p for p in stage.sure if p != player)
    scene.amend(
        "stage",
        wagers=stage.wagers | {player: amount},
        changed=scene.now,
        sure=(*others, player) if sure else others,
    )


def _limits(scene: Scene, player: str) -> Limits:
    need = scene.show.need(Wager)
    if player not in need.limits:
        raise Refused("forbidden", "You have no wager to make on this clue.")
    return need.limits[player]
