"""What the server holds of a box that is being typed in, so that any page can take it up."""

from hostless.protocol.stages import HeldDraft
from hostless.show import Show
from hostless.show.state.stages import Answering, Wagering


def held_draft(show: Show, contestant: str) -> HeldDraft | None:
    """Only for its author and their team, or for a console in an open wager."""
    if show.play is None or contestant not in show.play.edited:
        return None
    stage, held = show.stage, HeldDraft(show.play.edited[contestant])
    if isinstance(stage, Wagering) and (amount := stage.unconfirmed.get(contestant)) is not None:
        held.text = str(amount)
    elif isinstance(stage, Answering) and show.contestant_of(stage.player) == contestant:
        held.text = stage.words if stage.typed or show.human else ""
    return held
