"""Handing the match from Mike to a person, or back, at a console's word."""

from hostless.errors import Refused
from hostless.show.board import live
from hostless.show.draft import Draft
from hostless.show.speaking import cues
from hostless.show.stages import opening
from hostless.show.stages.base import change_host
from hostless.show.state.stages import Ballot, Opening, Picking, Revealing, Spotlit, Stage, Writing
from hostless.show.transitions import Next, Proceed, Reveal
from hostless.structs import replace


def set_host(draft: Draft, human: bool) -> Stage | Next:
    """Change hosts at once, unless a clue from the board is being played or voted on."""
    if human == draft.show.human_next:
        raise Refused("stale", f"{'A person' if human else 'Mike'} is already hosting, or is next.")
    draft.show = show = replace(draft.show, human_next=human)
    mid_clue = isinstance(show.stage, Ballot) or (show.play and not show.play.is_write_in)
    if mid_clue or human == show.human:
        return None
    if show.game:
        cues.cut(draft)
    change_host(draft)
    match show.stage:
        case Opening():
            return opening.skip(draft)
        case Picking() | Spotlit():
            return Proceed()
        case Writing(opens=opens) if opens is None or draft.now < opens:
            return _read_again(draft, show.stage)
        case Revealing(ruled=False):
            return Reveal()
    return None


def _read_again(draft: Draft, stage: Writing) -> Writing:
    """Have the new host read a write-in whose clock has not started. What is written stays."""
    if not draft.show.paused:
        live.read(draft)
        cues.say(draft, "write_in")
    return replace(stage, opens=None, unarmed_since=draft.now if draft.show.human else None)
