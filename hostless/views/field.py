"""The players, the tally and the board."""

from itertools import zip_longest
from typing import Literal

from hostless import games
from hostless.clues import Category
from hostless.layout import ANY_ROUND, COLUMNS, FINAL_ROUND
from hostless.protocol.section import joined
from hostless.protocol.view import (
    Board,
    Brought,
    Column,
    ComingCategory,
    Outline,
    Player,
    PlayerPart,
    RoomLeague,
    Tally,
    Tonight,
    TonightRow,
)
from hostless.show import Show
from hostless.show.state.stages import Lobby, Over
from hostless.structs import replace
from hostless.views import addresses


def players(show: Show) -> dict[str, Player]:
    game, views = show.game, {}
    scores = games.scores(game) if game else {}
    late = games.of(game).too_late(game) if game else ()
    for player, seat in show.seats.items():
        contestant = show.contestant_of(player)
        streak = show.story.streak(contestant)
        view = Player(
            name=seat.name,
            profession=seat.profession,
            place=seat.place,
            robot=seat.robot,
            junior=seat.junior,
            photo=seat.photo and addresses.photo(show.code, seat.photo),
            theme=seat.theme,
            online=seat.online,
            score=scores.get(contestant),
            streak=streak if streak > 1 and not seat.removed else None,
            removed=seat.removed,
            late=contestant in late,
            team=seat.team,
        )
        part = games.of(game).player_view(game, contestant) if game else PlayerPart("lobby")
        if seat.team and seat.removed:
            part = replace(part, status="out")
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
    paid = [[value and value * cells.multiplier for value in c.values] for c in cells.columns]
    by_row = [next(filter(None, row), 0) for row in zip_longest(*paid)]
    columns = {}
    for number, (column, values) in enumerate(zip(cells.columns, paid, strict=True)):
        category = show.deck.placed[column.category]
        columns[str(number)] = Column(
            column.category,
            category.title,
            category.note,
            list(column.open),
            column.run and show.seat_for(column.run),
            category.exact,
            None if values == by_row else values,
        )
    return Board(by_row, columns)


def lineup(show: Show) -> list[ComingCategory]:
    """Titles for a host to strike from. A final's is a surprise even to them."""
    deck, places = show.deck, show.lineup.opening
    own = deck.own.remaining
    coming = [
        _coming(deck.placed[n], place.round)
        if place.own is None
        else _coming_own(own.pop(place.own), place.round, later=not place.round and n >= COLUMNS)
        for n, place in places.items()
    ]
    coming += [
        replace(_coming_own(category, ANY_ROUND), unplayed=True) for category in own.values()
    ]
    if not deck.own.only:
        coming += [_coming(category, category.round, later=True) for category in deck.reserve]
    return [each for each in coming if each.round != FINAL_ROUND]


def how_brought(show: Show) -> Literal["only", "mixed"] | None:
    return "only" if show.deck.own.only else "mixed" if show.deck.own.quiz else None


def league(show: Show) -> RoomLeague | None:
    return RoomLeague(show.league.code, show.league.name) if show.league else None


def outline(show: Show) -> Outline | None:
    if not show.deck.own.only:
        return None
    places = show.lineup
    rounds = {played_in for played_in, _, _ in places.places}
    doubles = any(shape.doubles for shape in places.shapes)
    return Outline(len(rounds - {ANY_ROUND, FINAL_ROUND}), FINAL_ROUND in rounds, doubles)


def brought(show: Show) -> Brought | None:
    quiz, own = show.deck.own.quiz, show.deck.own.remaining
    if not (quiz and own):
        return None
    places = [place for place in show.lineup.opening.values() if place.own is not None]
    clues = sum(len(place.shape.rows) for place in places)
    unplayed = sum(len(category.clues) for category in own.values()) - clues
    return Brought(clues, quiz.title, unplayed, any(p.round == FINAL_ROUND for p in places))


def _coming(category: Category, played_in: int, later: bool = False) -> ComingCategory:
    return ComingCategory(category.title, played_in or None, later)


def _coming_own(category: Category, played_in: int, later: bool = False) -> ComingCategory:
    return replace(_coming(category, played_in, later), own=True, clues=len(category.clues))


def tonight(show: Show) -> Tonight | None:
    if not (isinstance(show.stage, Lobby | Over) and (kept := show.tonight).matches):
        return None
    rows = [TonightRow(seat, wins) for seat, wins in kept.wins.items() if show.has_seat(seat)]
    rows.sort(key=lambda row: -row.wins)
    return Tonight(kept.matches, rows, [seat for seat in kept.holders if show.has_seat(seat)])
