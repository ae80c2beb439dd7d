"""What the voices say of earlier matches: the room's title, and a league's debuts and records."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from hostless import games
from hostless.games.calls import Call
from hostless.games.merits import MOST_SHARING
from hostless.games.story import Remark, leaders
from hostless.show.state import Show
from hostless.show.state.form import Form

_REACH = {"correct": 3, "toss_outs": 1}
"""How far short of each record a player is within reach of it."""
_LEAST_RECORD = {"correct": 6, "toss_outs": 3, "wins": 3}
"""A smaller record is not worth a word."""
_SETTLING_IN = 5
"""Clues before a champion's lead is worth a word."""


def introductions(show: Show) -> Iterator[Call]:
    """What Gene says before the bell: who has a title to defend, and who is new to the league."""
    if 0 < len(champions := _champions(show)) <= MOST_SHARING:
        line = "title_holder" if show.earlier.holders else "defending_champion"
        yield Call(line + "s" * (len(champions) > 1), champions)
    new = _playing(show, _form(show).newcomers)
    if len(new) > MOST_SHARING:
        yield Call("many_debuts", number=len(new))
    elif new:
        yield Call("debuts" if new[1:] else "debut", new)


def remarks(show: Show) -> Iterator[Remark]:
    """What the past makes of the clue that has just been taken."""
    game, taker = show.game, show.story.run.taker
    if not (game and show.story.turn and taker):
        return
    form = _form(show)
    if game.clues >= _SETTLING_IN and leaders(game.ring) == (taker,) and game.ring[taker] > 0:
        if _champions(show) == (taker,):
            yield Remark.of("champion_leads", taker, weight=50, cool_down=30)
        wins = form.records.get("wins", 0)
        if wins >= _LEAST_RECORD["wins"] and taker in _playing(show, form.one_win_short):
            yield Remark.of("wins_record_near", taker, number=wins, weight=70, cool_down=60)
    people = _people(show).values()
    if taker in people:
        rows = {r.player: asdict(r) for r in games.of(game).results(game) if r.player in people}
        if taker in _playing(show, form.newcomers) and rows[taker].get("correct") == 1:
            yield Remark.of("first_ever", taker, weight=75, cool_down=6)
        for figure in _REACH:
            counts = {player: row.get(figure, 0) for player, row in rows.items()}
            yield from _on_a_record(figure, form.records.get(figure, 0), taker, counts)


def _on_a_record(figure: str, record: int, taker: str, counts: dict[str, int]) -> Iterator[Remark]:
    """Once a rival has passed the record in this match, it is no longer the one to beat."""
    own = counts[taker]
    if record < _LEAST_RECORD[figure] or any(n > record for p, n in counts.items() if p != taker):
        return
    if own > record:
        yield Remark.of(f"{figure}_record", taker, number=own, weight=90, cool_down=40)
    elif 0 < record - own <= _REACH[figure]:
        yield Remark.of(f"{figure}_record_near", taker, number=record, weight=75, cool_down=20)


def _champions(show: Show) -> tuple[str, ...]:
    """The winners of the room's last match, or else of the league's, if they are all here.

    Their teams stand for them if they make up most of each. Otherwise they go by their own names.
    """
    won = show.earlier.holders or _form(show).champions
    seats = tuple(filter(show.has_seat, won)) if show.earlier.holders else _playing(show, won)
    if len(seats) < len(won):
        return ()
    sides = Counter(map(show.contestant_of, seats))
    together = all(2 * count > len(show.members(side)) for side, count in sides.items())
    return tuple(sides) if together else seats


def _form(show: Show) -> Form:
    return show.league.form if show.league else Form()


def _playing(show: Show, people: Iterable[str]) -> tuple[str, ...]:
    here = _people(show)
    return tuple(here[person] for person in people if person in here)


def _people(show: Show) -> dict[str, str]:
    """The seat of each of the league's people. A debut or a record is never said of a team."""
    return {s.person: p for p, s in show.seats.items() if s.person and not s.removed}
