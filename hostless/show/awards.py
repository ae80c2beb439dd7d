"""The awards at the end of a match, and each player's best moment.

An award goes to whoever did best at something, or to nobody. Spreading awards about changes which
are given, and never who gets one. Answers and buzzing are a seat's own; the rest is its team's.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from hostless import games
from hostless.games import merits
from hostless.games.merits import MOST_SHARING, Merit
from hostless.games.results import counted
from hostless.protocol.bench import BenchRow
from hostless.protocol.stages import Award
from hostless.show import answers
from hostless.show.state import Show
from hostless.show.state.seat import Seat

_AWARDS = 3
_NEAR_MS = 250


class Honours:
    """What a finished match has to praise. `contestants` are those with a row in the standings."""

    def __init__(self, show: Show, contestants: Iterable[str], bench: Sequence[BenchRow]) -> None:
        self._seats = {p: show.seats[p] for p in show.seats_of(*contestants)}
        self._teams = {
            seat.team: show.members(seat.team) for seat in self._seats.values() if seat.team
        }
        self._bench = _bench(bench)
        self._bench_answers = {row.player: row.answered for row in bench}
        self._fastest = _fastest(self._seats)
        self._merits: list[Merit] = []
        if game := show.game:
            # Bests from part of a match may not be the match's.
            if show.story.feats.clues == game.clues:
                self._merits += merits.of_feats(show.story.feats)
            self._merits += games.of(game).merits(game)
        if self._teams:
            own = {merit.kind: merit for merit in merits.of_answers(answers.by_member(show))}
            self._merits = [own.get(merit.kind, merit) for merit in self._merits]

    def awards(self, winners: Collection[str]) -> list[Award]:
        """Up to three, in the order that they are given, and then the bench's."""
        pool = [merit for merit in (*self._merits, self._fastest) if self._can_be_awarded(merit)]
        chosen: list[Merit] = []
        honoured = set(self._bench.holders)
        won = self._seats_of(winners)

        def drawbacks(merit: Merit) -> tuple[bool, ...]:
            holders = merit.holders
            seats = self._seats_of(holders)
            return (
                all(self._seats[p].robot for p in seats),
                not honoured.isdisjoint(holders),
                len(holders) > 1,
                any(p in won for p in seats),
            )

        while pool and len(chosen) < _AWARDS:
            chosen.append(best := min(pool, key=drawbacks))
            pool.remove(best)
            honoured.update(best.holders)
        return [self._award(merit) for merit in (*chosen, self._bench) if merit.holders]

    def best_moment(self, seat_id: str) -> str:
        """The merit at which they came nearest to the best, or failing that, something smaller."""
        seat = self._seats[seat_id]
        buzzing = seat.buzzing
        own = [merit for merit in (*self._merits, self._bench) if seat_id in merit.worthy]
        if deed := _nearest_the_best((merit for merit in own if not merit.passive), seat_id):
            return deed
        if seat_id in self._fastest.holders:
            return self._fastest.sentence(seat_id)
        if buzzing.races_won:
            return f"Won {counted(buzzing.races_won, 'race')} to the buzzer."
        if buzzing.nearest_ms is not None and buzzing.nearest_ms <= _NEAR_MS:
            return f"Buzzed just {buzzing.nearest_ms:.1f} ms behind the winner of a race."
        if own:
            return own[0].sentence(seat_id)
        if buzzing.attempts:
            return f"Went for the buzzer in {counted(buzzing.attempts, 'race')}."
        if tries := self._bench_answers.get(seat_id):
            return f"Had a go at {counted(tries, 'clue')} from the bench."
        if seat.team and (deed := _nearest_the_best(self._merits, seat.team)):
            return f"Was in a team that {deed[0].lower()}{deed[1:]}"
        return "Was part of the show."

    def _seats_of(self, holders: Iterable[str]) -> list[str]:
        return [seat_id for each in holders for seat_id in self._teams.get(each, (each,))]

    def _can_be_awarded(self, merit: Merit) -> bool:
        holders = merit.holders
        if not all(map(self._still_plays, holders)):
            return False
        field = self._teams if self._teams.keys() & holders else self._seats
        return len(holders) == 1 or 1 < len(holders) <= min(MOST_SHARING, len(field) - 1)

    def _still_plays(self, holder: str) -> bool:
        seat = self._seats.get(holder)
        return not seat.removed if seat else bool(self._teams.get(holder))

    def _award(self, merit: Merit) -> Award:
        holders = merit.holders
        return Award(
            kind=merit.kind,
            title=merit.title,
            sentence=merit.sentence(holders[0]),
            players=self._seats_of(holders),
            number=merit.number(holders[0]),
            teams=[each for each in holders if each in self._teams],
        )


def _nearest_the_best(among: Iterable[Merit], holder: str) -> str | None:
    worthy = (merit for merit in among if holder in merit.worthy)
    best = max(worthy, key=lambda merit: merit.figures[holder] / merit.best, default=None)
    return best.sentence(holder) if best else None


def _fastest(seats: Mapping[str, Seat]) -> Merit:
    times = {p: float(ms) for p, seat in seats.items() if (ms := seat.buzzing.best_ms) is not None}
    deed = "Buzzed in {:.1f} ms.".format
    return Merit("fastest", "Fastest finger", deed, times, least=0, lowest_wins=True)


def _bench(rows: Iterable[BenchRow]) -> Merit:
    scores = {row.player: row.score for row in rows}
    return Merit("bench", "Best on the bench", "Scored {:,} points from the bench.".format, scores)
