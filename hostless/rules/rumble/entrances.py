"""The queue: when entrances fall due, latecomers, and the field clear."""

from hostless.rules.board import Board
from hostless.rules.events import Event
from hostless.rules.rumble import ceiling
from hostless.rules.rumble.draft import Draft
from hostless.rules.rumble.settings import RumbleSettings
from hostless.rules.rumble.state import Contender, Rumble

STARTERS = 3
_AFTER_A_FIELD_CLEAR = 2
_SECONDS_A_CLUE = 12
_SHARE_FOR_ENTRANCES = 0.6
_SHORTEST_INTERVAL, _LONGEST_INTERVAL = 2, 15


def interval_at_the_bell(settings: RumbleSettings, players: int) -> int:
    fitting = round(_clues_for_entrances(settings) / max(1, players - STARTERS))
    return settings.entry_interval or min(max(fitting, _SHORTEST_INTERVAL), _LONGEST_INTERVAL)


def _clues_for_entrances(settings: RumbleSettings) -> float:
    return _SHARE_FOR_ENTRANCES * settings.target_minutes * 60 / _SECONDS_A_CLUE


def clues_until_entrance(game: Rumble, place_in_queue: int) -> int:
    return game.next_entry - game.clues + place_in_queue * game.interval


def enter(draft: Draft, count: int = 1) -> None:
    queue, clues = draft.game.queue, draft.game.clues
    draft.set(queue=queue[count:], last_entrance=clues)
    for player in queue[:count]:
        ceiling.arrive(draft, player, draft.settings.stake)
        draft.note(player, entered=clues)
        draft.events.append(Event("entrance", player, number=draft.contenders[player].draw))
    if clues and not draft.game.queue:
        draft.events.append(Event("last_entrance"))


def run_clock(draft: Draft, field_cleared: bool) -> None:
    """Entrances keep to their beat from the bell, whether or not anyone comes in on it."""
    game = draft.game
    if game.clues >= game.next_entry:
        draft.set(next_entry=game.clues + game.interval)
        if game.queue and not field_cleared:
            enter(draft)


def clear_the_field(draft: Draft, survivor: str) -> None:
    board = draft.game.board
    bonus = sum(board.values[row] for _, row in board.open_cells)
    draft.ring[survivor] += bonus
    ceiling.clip(draft)
    draft.set(board=Board.deal(board.values, board.dealt, board.multiplier))
    draft.events.append(Event("field_clear", survivor, number=bonus))
    enter(draft, _AFTER_A_FIELD_CLEAR)


def queue_latecomer(draft: Draft, player: str) -> None:
    """Put them at the back, and close up an automatic interval so that the match ends on time."""
    draft.contenders[player] = Contender(draw=len(draft.contenders) + 1)
    draft.set(queue=(*draft.game.queue, player))
    draft.events.append(Event("latecomer", player))
    game = draft.game
    if game.settings.entry_interval is None:
        last_beat = game.next_entry - game.interval
        fitting = round((_clues_for_entrances(game.settings) - last_beat) / len(game.queue))
        interval = min(max(fitting, 1), game.interval)
        draft.set(interval=interval, next_entry=max(last_beat + interval, game.clues + 1))
