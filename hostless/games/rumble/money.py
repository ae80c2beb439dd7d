"""What a clue costs and pays."""

from hostless.games.rumble.extras import targeting, top_rope
from hostless.games.rumble.settings import RumbleSettings
from hostless.games.rumble.state import Draft, Rumble
from hostless.protocol.events import Event
from hostless.structs import replace

_FEWEST_FOR_A_BONUS = 4


def fine(game: Rumble, contestant: str, value: int) -> int:
    """What a miss costs. A junior on the top rope still risks its pot and its stumper."""
    return 0 if contestant in game.juniors else value * top_rope.stakes(game, contestant)


def standing(game: Rumble, contestant: str) -> int:
    """A score in the ring, less any miss on the live clue."""
    score = game.ring[contestant]
    if game.live and contestant in game.live.missed:
        score -= fine(game, contestant, game.board.value(game.live))
    return score


def charge_misses(draft: Draft, missed: tuple[str, ...], value: int) -> None:
    for contestant in missed:
        draft.ring[contestant] -= fine(draft.game, contestant, value)
        contender = draft.contenders[contestant]
        draft.contenders[contestant] = replace(contender, missed=contender.missed + 1)


def pay_pot(draft: Draft, taker: str, value: int) -> None:
    """Have the rest of the ring pay the taker, even those who have just paid for a miss."""
    game, drained = draft.game, 0
    owed = targeting.shares(game, taker, value)
    for payer, share in owed.items():
        paid = share * top_rope.stakes(game, payer)
        draft.ring[payer] -= paid
        drained += paid
    draft.ring[taker] += sum(owed.values()) * top_rope.stakes(game, taker)
    was = draft.contenders[taker]
    draft.contenders[taker] = replace(was, correct=was.correct + 1, drained=was.drained + drained)


def charge_stumper(draft: Draft, value: int) -> None:
    charge = round(value * draft.settings.stumper_share)
    for contestant in draft.ring:
        draft.ring[contestant] -= charge * top_rope.stakes(draft.game, contestant)


def pay_column_bonus(draft: Draft, column: int) -> None:
    board = draft.game.board
    cells = board.columns[column]
    sweeper = cells.run if not cells.open and cells.played >= _FEWEST_FOR_A_BONUS else None
    if sweeper and draft.settings.column_bonus:
        bonus = draft.settings.column_bonus * board.multiplier
        draft.ring[sweeper] += bonus
        draft.events.append(Event("column_bonus", sweeper, number=bonus, column=column))


def survival_bonus(settings: RumbleSettings, stay: int) -> int:
    """What is paid as a stay reaches this many clues."""
    return 0 if stay % settings.survival_clues else settings.survival_bonus


def pay_survival_bonuses(draft: Draft) -> None:
    for contestant in draft.ring:
        stay = draft.contenders[contestant].stay(draft.game.clues)
        if bonus := survival_bonus(draft.settings, stay):
            draft.ring[contestant] += bonus
            draft.events.append(Event("survival_bonus", contestant, number=bonus))
