"""Keeping a contestant's words in the order that they were written, whichever page sends them.

A page that comes back from a lost connection sends what it has, which another may have outdated.
"""

from hostless.errors import Refused
from hostless.protocol.messages import FromABox
from hostless.show.draft import Draft
from hostless.structs import replace


def take_in_order(draft: Draft, contestant: str, message: FromABox) -> None:
    """Note when these words were written, or refuse them if later ones have come."""
    latest, edited = draft.play.edited.get(contestant), message.edited
    if edited is None:
        if latest is None:
            return
        edited = max(latest + 1, round(draft.now))
    elif latest is not None and edited < latest:
        raise Refused("stale", "Something that was entered later has already arrived.")
    draft.play = replace(draft.play, edited=draft.play.edited | {contestant: edited})
