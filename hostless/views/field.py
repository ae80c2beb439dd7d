"""The players, the tally and the board."""

from hostless import games
from hostless.show import Show
from hostless.views import addresses
from hostless.views.patch import View, section


def players(show: Show) -> View:
    """The players, in order of joining."""
    scores = games.scores(show.game) if show.game else {}
    return {
        player: section(
            name=seat.name,
            profession=seat.profession,
            place=seat.place,
            robot=seat.robot,
            photo=addresses.photo(show.code, seat.photo),
            online=seat.online,
            score=scores.get(player),
            removed=seat.removed,
        )
        | _standing(show.game, player)
        for player, seat in show.seats.items()
    }


def tally(show: Show) -> View | None:
    game = show.game
    if game is None:
        return None
    clock = show.round_clock
    ends = clock and clock.since and round(clock.since + clock.left_ms)
    return section(clues=game.clues, **games.of(game).tally_view(game), round_ends=ends)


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


def _standing(game: games.State | None, player: str) -> View:
    if game is None:
        return {"status": "lobby"}
    return section(**games.of(game).player_view(game, player))
