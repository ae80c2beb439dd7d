"""A console's adjustment of a score, and what follows from it: a wager, or the result."""

from hostless import games
from hostless.errors import Refused
from hostless.games import needs
from hostless.games.moves import Adjust
from hostless.show import flow
from hostless.show.draft import Draft
from hostless.show.rulings import walk_back
from hostless.show.speaking import cues
from hostless.show.state import Show
from hostless.show.state.stages import Closing, Wagering
from hostless.show.transitions import Next, Proceed
from hostless.structs import replace


def adjust(draft: Draft, seat_id: str, amount: int) -> Next:
    show = draft.show
    move = Adjust(show.contestant_of(seat_id), amount)
    if isinstance(show.stage, Closing) and _fell_on_the_last_clue(show, move.player):
        walk_back.adjust_before_settling(draft, move)
    else:
        draft.events += draft.apply(move)
    if isinstance(show.stage, Closing):
        cues.cut(draft, lambda cue: cue.event == "closing")
        return Proceed()
    if show.play:
        _check_unseen(draft, move.player)
        _follow_wager(draft, move.player, show.wagers.get(move.player))
    return None


def _fell_on_the_last_clue(show: Show, contestant: str) -> bool:
    if show.game is None or show.ruling is None:
        return False
    played = contestant in show.ruling.checkpoint.ring
    return played and contestant not in show.game.ring and bool(show.members(contestant))


def _check_unseen(draft: Draft, contestant: str) -> None:
    show = draft.show
    has_seen = any(seat_id in draft.play.peeked for seat_id in show.seats_of(contestant))
    if not (isinstance(show.stage, Wagering) and has_seen):
        return
    if flow.handler(show.stage).has_yet_to_answer(show, contestant):
        raise Refused("illegal", "That would bring in a player who has seen the response.")


def _follow_wager(draft: Draft, contestant: str, was: int | None) -> None:
    """Keep the live clue's wager as the rules will count it, and note a change for its player."""
    match games.need(draft.game):
        case needs.WriteIn(wagers):
            draft.play = replace(draft.play, wagers=draft.play.wagers | wagers)
        case needs.Solo(player, wager):
            draft.play = replace(draft.play, wagers={player: wager})
    now = draft.show.wagers.get(contestant)
    if now is not None and now != was:
        adjusted = draft.play.adjusted_wagers | {contestant: now}
        draft.play = replace(draft.play, adjusted_wagers=adjusted)
