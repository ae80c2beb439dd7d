"""The queue: when entrances fall due, latecomers, and the field clear."""

from collections.abc import Iterable

from hostless.games.rumble import ceiling
from hostless.games.rumble.settings import RumbleSettings
from hostless.games.rumble.state import Contender, Draft, Rumble
from hostless.protocol.events import Event
from hostless.structs import replace

STARTERS = 3


def interval_at_the_bell(settings: RumbleSettings, players: int) -> int:
    fitting = fitting_interval(settings, players)
    automatic = min(max(fitting, settings.shortest_interval), settings.longest_interval)
    return settings.entry_interval or automatic


def fitting_interval(settings: RumbleSettings, players: int) -> int:
    """The interval that shares the time for entrances among them all, revivals included."""
    entrants = max(0, players - STARTERS) + _revivals_to_come(settings, [0] * players)
    return _share_out(settings, _clues_for_entrances(settings), max(1, entrants))


def _share_out(settings: RumbleSettings, clues: float, entrants: int) -> int:
    """Rounded down with revival, since calling twice the entrances and exits takes time too."""
    return int(clues / entrants) if settings.revival else round(clues / entrants)


def _revivals_to_come(settings: RumbleSettings, used: Iterable[int]) -> int:
    """Given how many each player has used: nearly everyone spends every life."""
    return sum(settings.revival_lives - each for each in used) if settings.revival else 0


def _clues_for_entrances(settings: RumbleSettings) -> float:
    return settings.entrance_share * settings.target_minutes * 60 / settings.seconds_per_clue


def clues_until_entrance(game: Rumble, place_in_queue: int) -> int:
    return game.next_entry - game.clues + place_in_queue * game.interval


def entry(game: Rumble, contestant: str) -> int:
    """What a player in the queue would walk in with now."""
    stake = ceiling.arriving_with(game, game.entry_stake(contestant))
    return stake - game.contenders[contestant].spent


def enter(draft: Draft, count: int = 1) -> None:
    queue, clues = draft.game.queue, draft.game.clues
    draft.game = replace(draft.game, queue=queue[count:], last_entrance=clues)
    for contestant in queue[:count]:
        ceiling.arrive(draft, contestant, entry(draft.game, contestant))
        draft.contenders[contestant] = replace(draft.contenders[contestant], entered=clues, spent=0)
        draft.events.append(Event("entrance", contestant, number=draft.contenders[contestant].draw))
    if clues and not draft.game.queue and not draft.settings.revival:
        draft.events.append(Event("last_entrance"))


def run_clock(draft: Draft, field_cleared: bool) -> None:
    """Bring in whoever is due. The interval runs from the bell, whether or not anyone enters."""
    game = draft.game
    if game.clues >= game.next_entry:
        draft.game = replace(draft.game, next_entry=game.clues + game.interval)
        if game.queue and not field_cleared:
            enter(draft)


def clear_the_field(draft: Draft, survivor: str) -> None:
    """Pay the survivor the board, and deal another. A host's columns stay, so as to be played."""
    board, lineup = draft.game.board, draft.game.lineup
    bonus = sum(board.face(*cell) for cell in board.open_cells)
    draft.ring[survivor] += bonus
    draft.events.append(Event("field_clear", survivor, number=bonus))
    ceiling.clip(draft)
    for n, column in enumerate(board.columns):
        if not lineup.is_own(column.category):
            board = board.refilled(n, lineup)
    draft.game = replace(draft.game, board=board)
    enter(draft, draft.settings.field_clear_entrants)


def queue_latecomer(draft: Draft, contestant: str) -> None:
    """Queue a latecomer, and shorten an automatic interval so that the match ends on time."""
    number = draft.game.next_draw
    if draft.game.winner is not None:  # A walk-back that reopens the match seats them afresh.
        draft.contenders[contestant] = Contender(number, number, late=True)
        return
    draft.contenders[contestant] = Contender(number, number)
    draft.game = replace(draft.game, queue=(*draft.game.queue, contestant))
    draft.events.append(Event("latecomer", contestant))
    game = draft.game
    if game.settings.entry_interval is None:
        last_due = game.next_entry - game.interval
        used = [game.contenders[p].revivals for p in (*game.ring, *game.queue)]
        entrants = len(game.queue) + _revivals_to_come(game.settings, used)
        fitting = _share_out(
            game.settings, _clues_for_entrances(game.settings) - last_due, entrants
        )
        interval = min(max(fitting, game.settings.latecomers_interval), game.interval)
        next_entry = max(last_due + interval, game.clues + 1)
        draft.game = replace(game, interval=interval, next_entry=next_entry)
