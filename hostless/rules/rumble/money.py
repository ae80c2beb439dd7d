"""What a clue costs and pays."""

from hostless.rules.events import Event
from hostless.rules.rumble.draft import Draft


def charge_misses(draft: Draft, missed: tuple[str, ...], value: int) -> None:
    for player in missed:
        draft.ring[player] -= value
        draft.count(player, missed=1)


def pay_pot(draft: Draft, taker: str, value: int) -> None:
    """Everyone else in the ring pays the taker, even those who have just paid for a miss."""
    payers = [player for player in draft.ring if player != taker]
    for payer in payers:
        draft.ring[payer] -= value
    pot = value * len(payers)
    draft.ring[taker] += pot
    draft.count(taker, correct=1, drained=pot)


def charge_stumper(draft: Draft, value: int) -> None:
    charge = round(value * draft.settings.stumper_share)
    for player in draft.ring:
        draft.ring[player] -= charge


def pay_column_bonus(draft: Draft, column: int) -> None:
    board = draft.game.board
    sweeper = board.columns[column].run
    if sweeper and not board.columns[column].open and draft.settings.column_bonus:
        bonus = draft.settings.column_bonus * board.multiplier
        draft.ring[sweeper] += bonus
        draft.events.append(Event("column_bonus", sweeper, number=bonus, column=column))


def pay_survival_bonuses(draft: Draft) -> None:
    bonus = draft.settings.survival_bonus
    for player in draft.ring:
        stay = draft.game.clues - (draft.contenders[player].entered or 0)
        if bonus and stay % draft.settings.survival_clues == 0:
            draft.ring[player] += bonus
            draft.events.append(Event("survival_bonus", player, number=bonus))
