"""Settling a clue. The order of these steps is itself a rule."""

from hostless.rules.board import LiveClue
from hostless.rules.events import Event
from hostless.rules.rumble import ceiling, eliminations, entrances, landmarks, money, overtime
from hostless.rules.rumble.draft import Draft


def settle(draft: Draft, clue: LiveClue, taker: str | None = None, stumper: bool = False) -> None:
    game = draft.game
    value = game.board.value(clue.row)
    board = game.board.played(clue.column, clue.row, taker)
    draft.set(board=board, live=None, clues=game.clues + 1, holder=taker or game.holder)
    eliminations.spend_edges(draft, races=len(clue.missed) + bool(taker))

    money.charge_misses(draft, clue.missed, value)
    if taker:
        money.pay_pot(draft, taker, value)
    elif stumper:
        money.charge_stumper(draft, value)
    money.pay_column_bonus(draft, clue.column)
    money.pay_survival_bonuses(draft)
    ceiling.lower(draft)
    ceiling.clip(draft)
    someone_out = eliminations.eliminate(draft, taker)
    overtime.run_clock(draft, someone_out)
    _refill(draft, clue.column)

    alone = len(draft.ring) == 1
    if alone and game.queue:
        entrances.clear_the_field(draft, next(iter(draft.ring)))
    elif alone:
        finish(draft)
    entrances.run_clock(draft, field_cleared=alone)
    landmarks.note(draft, someone_out)
    if draft.game.holder not in draft.ring:
        draft.set(holder=next(iter(draft.ring)))


def finish(draft: Draft) -> None:
    draft.set(winner=eliminations.leader(draft.ring, draft.contenders), live=None)


def _refill(draft: Draft, column: int) -> None:
    board = draft.game.board
    if not board.columns[column].open:
        draft.set(board=board.refilled(column))
        draft.events.append(Event("new_category", column=column))
