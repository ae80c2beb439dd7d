"""Skipping to the end: the robots play each clue through the show itself, on a clock of their own.

That clock is put back between clues, so no time from it outlives one, and the match can go on at
the usual pace from any of them.
"""

from hostless.robots.turns import next_intention
from hostless.show import Show, Stepped, deadline, step
from hostless.show import inputs as i
from hostless.show.board import dealing
from hostless.show.speaking.script import Script
from hostless.show.state.stages import Closing, Over, Picking
from hostless.structs import replace


def can_skip_a_clue(show: Show) -> bool:
    """Whether a skip is under way, and is not waiting for categories, which would then repeat."""
    if show.skipper is None or isinstance(show.stage, Closing | Over):
        return False
    return dealing.shortfall(show) is None


def skip_a_clue(show: Show, now: float, script: Script) -> Stepped:
    """Play on in silence to the next pick, or to the closing."""
    total, began, clock = Stepped(show, [], []), show.stage.id, now
    if not can_skip_a_clue(show):
        return total
    while total.show.stage.id == began or not isinstance(total.show.stage, Picking | Closing):
        robot, due = next_intention(total.show), deadline(total.show)
        assert due is not None, "Every wait but a pause has a deadline."
        turn = robot if robot and robot.at <= due else None
        clock = max(clock, turn.at if turn else due)
        total = _step_in_silence(total, turn.input if turn else i.Tick(), clock, script)
    show = replace(total.show, cues=(), race=None, stage=replace(total.show.stage, opens=None))
    show, facts, effects = step(show, i.Tick(), now, script)
    return Stepped(show, total.facts + facts, total.effects + effects)


def _step_in_silence(total: Stepped, given: i.Input, now: float, script: Script) -> Stepped:
    show, facts, effects = step(total.show, given, now, script)
    orders = [effect for effect in effects if not isinstance(effect, i.Render)]
    total = Stepped(show, total.facts + facts, total.effects + orders)
    for effect in effects:
        if isinstance(effect, i.Render):
            total = _step_in_silence(total, i.Rendered(effect.cue), now, script)
    return total
