"""The players, the tally and the board."""

from hostless import games
from hostless.protocol.section import joined
from hostless.protocol.view import Board, Column, ComingCategory, Player, PlayerPart, Tally
from hostless.show import Show
from hostless.views import addresses


def players(show: Show) -> dict[str, Player]:
    game, views = show.game, {}
    scores = games.scores(game) if game else {}
    late = games.of(game).too_late(game) if game else ()
    for player, seat in show.seats.items():
        contestant = show.contestant_of(player)
        view = Player(
            name=seat.name,
            profession=seat.profession,
            place=seat.place,
            robot=seat.robot,
            photo=seat.photo and addresses.photo(show.code, seat.photo),
            online=seat.online,
            score=scores.get(contestant),
            removed=seat.removed,
            late=contestant in late,
        )
        part = games.of(game).player_view(game, contestant) if game else PlayerPart("lobby")
        views[player] = joined(view, part)
    return views


def tally(show: Show) -> Tally | None:
    game, clock = show.game, show.round_clock
    if game is None:
        return None
    ends = round(clock.since + clock.left_ms) if clock and clock.since is not None else None
    return joined(Tally(game.clues, ends), games.of(game).tally_view(game))


def board(show: Show) -> Board | None:
    if show.game is None:
        return None
    cells = show.game.board
    columns = {}
    for number, column in enumerate(cells.columns):
        category = show.deck.placed[column.category]
        columns[str(number)] = Column(
            column.category,
            category.title,
            category.note,
            list(column.open),
            column.run,
            category.exact,
        )
    return Board([cells.value(row) for row in range(len(cells.values))], columns)


def lineup(show: Show) -> list[ComingCategory]:
    """Titles for a host to strike from. A final's is a surprise even to them."""
    deck = show.deck
    return [
        ComingCategory(category.title, category.round or None, later=n >= len(deck.placed))
        for n, category in enumerate(deck.held)
        if not category.is_final
    ]
