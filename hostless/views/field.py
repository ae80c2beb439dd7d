"""The players, the tally and the board."""

from hostless import rules
from hostless.rules import Game
from hostless.rules.rumble import ceiling, entrances
from hostless.show import Show
from hostless.views import addresses, extras
from hostless.views.patch import View, section


def players(show: Show) -> View:
    """In order of joining. The queue's order and draw numbers would tell who is next."""
    game = show.game
    scores = rules.scores(game) if game else {}
    view = {}
    for player, seat in show.seats.items():
        entered = game.contenders[player] if game and player in scores else None
        view[player] = section(
            name=seat.name,
            robot=seat.robot,
            photo=addresses.photo(show.code, seat.photo),
            online=seat.online,
            status=_status(game, player),
            score=scores.get(player),
            draw=entered and entered.draw,
            edge=(entered and entered.edge) or None,
            removed=seat.removed,
        ) | (extras.marks(game, player) if game else {})
    return view


def tally(show: Show) -> View | None:
    game = show.game
    if game is None:
        return None
    return section(
        clues=game.clues,
        queue=len(game.queue),
        next_entry=entrances.clues_until_entrance(game, 0) if game.queue else None,
        ceiling=game.ceiling,
        falling=ceiling.is_falling(game),
        overtime=game.in_overtime and game.board.multiplier,
    )


def board(show: Show) -> View | None:
    if show.game is None:
        return None
    cells = show.game.board
    columns = {}
    for number, column in enumerate(cells.columns):
        category = show.deck.placed[column.category]
        columns[str(number)] = section(
            category=column.category,
            title=category.title,
            note=category.note,
            open=list(column.open),
            run=column.run,
        )
    return section(values=[cells.value(row) for row in range(len(cells.values))], columns=columns)


def lineup(show: Show) -> list[View]:
    """Titles for a host to strike from. A final's is a surprise even to them."""
    deck = show.deck
    return [
        section(title=category.title, round=category.round or None, later=n >= len(deck.placed))
        for n, category in enumerate(deck.held)
        if not category.is_final
    ]


def _status(game: Game | None, player: str) -> str:
    if game is None:
        return "lobby"
    if player in game.ring:
        return "ring"
    return "queue" if player in game.queue else "out"
