"""Overtime breaks a stall: values double for as long as nobody goes out."""

from hostless.games.rumble.state import Draft
from hostless.protocol.events import Event
from hostless.structs import replace


def run_clock(draft: Draft, someone_out: bool) -> None:
    game, settings = draft.game, draft.settings
    if not settings.overtime or (len(draft.ring) == 1 and not game.queue):
        return
    if game.quiet is None:
        if not game.queue and game.clues - game.last_entrance >= game.interval:
            draft.game = replace(game, quiet=0)
            draft.events.append(Event("overtime", number=1))
    elif someone_out:
        draft.game = replace(game, quiet=0)
    elif game.quiet + 1 < settings.overtime_clues:
        draft.game = replace(game, quiet=game.quiet + 1)
    else:
        level = min(game.board.multiplier * 2, settings.overtime_limit)
        draft.game = replace(game, quiet=0, board=replace(game.board, multiplier=level))
        if level > game.board.multiplier:
            draft.events.append(Event("overtime", number=level))
