"""Settling a clue. The order of these steps is itself a rule."""

from hostless.games.board import LiveClue
from hostless.games.rumble import ceiling, eliminations, entrances, money, overtime
from hostless.games.rumble.extras import bounties, saves, top_rope
from hostless.games.rumble.state import LONG_STAY, Draft
from hostless.protocol.events import Event
from hostless.structs import replace


def settle(draft: Draft, clue: LiveClue, taker: str | None = None, stumper: bool = False) -> None:
    move_the_money(draft, clue, taker, stumper)
    had_bounties = bool(draft.game.bounties)
    someone_out = eliminations.eliminate(draft, taker)
    if someone_out and had_bounties:
        ceiling.clip(draft)
    saves.bring_back(draft)
    if draft.game.out_of_clues:
        _run_out(draft)
        return
    overtime.run_clock(draft, someone_out)
    _refill(draft, clue.column)

    entrances.run_clock(draft, field_cleared=after_departures(draft))
    _note_landmarks(draft, someone_out)


def discard(draft: Draft, clue: LiveClue) -> None:
    draft.game = replace(draft.game, board=draft.game.board.without(clue), live=None)
    top_rope.send_up_climbers(draft)
    if draft.game.out_of_clues:
        _run_out(draft)
    else:
        _refill(draft, clue.column)


def move_the_money(draft: Draft, clue: LiveClue, taker: str | None, stumper: bool = False) -> None:
    """Close the clue and make its payments, which may leave scores below zero."""
    game = draft.game
    value = game.board.value(clue)
    board = game.board.played(clue, taker)
    holder = taker or game.holder
    draft.game = replace(game, board=board, live=None, clues=game.clues + 1, holder=holder)
    eliminations.spend_edges(draft, races=len(clue.missed) + bool(taker))

    money.charge_misses(draft, clue.missed, value)
    if taker:
        money.pay_pot(draft, taker, value)
    elif stumper:
        money.charge_stumper(draft, value)
    money.pay_column_bonus(draft, clue.column)
    money.pay_survival_bonuses(draft)
    if taker and taker in game.riders:
        draft.spared[taker] = draft.ring[taker]
    top_rope.change_riders(draft)
    ceiling.lower(draft)
    ceiling.clip(draft)


def after_departures(draft: Draft) -> bool:
    """Pass the board on. If one is left, clear the field or end the match, and return True."""
    first, *others = draft.ring
    if draft.game.holder not in draft.ring:
        draft.game = replace(draft.game, holder=first)
    if others:
        return False
    if draft.game.queue:
        entrances.clear_the_field(draft, first)
    else:
        finish(draft)
    return True


def finish(draft: Draft) -> None:
    saves.refund(draft)
    winner, *tied = draft.game.leaders
    if not tied:
        bounties.let_the_winner_keep(draft, winner)
    draft.game = replace(draft.game, winner=winner, live=None)


def _run_out(draft: Draft) -> None:
    """End the match on its last clue. Nobody enters, or they could win without playing."""
    if len(draft.ring) > 1 or draft.game.queue:
        draft.events.append(Event("out_of_clues"))
    finish(draft)


def _refill(draft: Draft, column: int) -> None:
    board, lineup = draft.game.board, draft.game.lineup
    if not board.columns[column].open and lineup.place(board.dealt):
        draft.game = replace(draft.game, board=board.refilled(column, lineup))
        draft.events.append(Event("new_category", column=column))


def _note_landmarks(draft: Draft, someone_out: bool) -> None:
    """Note the moments that change nothing, but that the room should hear about."""
    game = draft.game
    if someone_out and len(draft.ring) == 2 and not game.queue:
        first, second = draft.ring
        draft.events.append(Event("last_two", first, by=second))
        return
    veteran = max(draft.ring, key=lambda p: draft.contenders[p].stay(game.clues))
    stay = draft.contenders[veteran].stay(game.clues)
    if stay and stay % LONG_STAY == 0 and game.winner is None:
        draft.events.append(Event("long_stay", veteran, number=stay))
