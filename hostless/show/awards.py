"""The awards at the end of a match, and each player's best moment.

An award goes to whoever did best at something, or to nobody. Spreading awards about changes which
are given, and never who gets one.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from hostless import games
from hostless.games import merits
from hostless.games.merits import MOST_SHARING, Merit
from hostless.games.results import counted
from hostless.protocol.bench import BenchRow
from hostless.protocol.stages import Award
from hostless.show.state import Seat, Show

_AWARDS = 3
_NEAR_MS = 250


class Honours:
    """What a finished match has to praise. `contestants` are those with a row in the standings."""

    def __init__(self, show: Show, contestants: Iterable[str], bench: Sequence[BenchRow]) -> None:
        self._seats = {contestant: show.lead_seat(contestant) for contestant in contestants}
        self._bench = _bench(bench)
        self._bench_answers = {row.player: row.answered for row in bench}
        self._fastest = _fastest(self._seats)
        self._merits: list[Merit] = []
        if game := show.game:
            # Bests from part of a match may not be the match's.
            if show.story.feats.clues == game.clues:
                self._merits += merits.of_feats(show.story.feats)
            self._merits += games.of(game).merits(game)

    def awards(self, winners: Collection[str]) -> list[Award]:
        """Up to three, in the order that they are given, and then the bench's."""
        pool = [merit for merit in (*self._merits, self._fastest) if self._can_be_awarded(merit)]
        chosen: list[Merit] = []
        honoured = set(self._bench.holders)

        def drawbacks(merit: Merit) -> tuple[bool, ...]:
            holders = merit.holders
            return (
                all(self._seats[p].robot for p in holders),
                not honoured.isdisjoint(holders),
                len(holders) > 1,
                any(p in winners for p in holders),
            )

        while pool and len(chosen) < _AWARDS:
            chosen.append(best := min(pool, key=drawbacks))
            pool.remove(best)
            honoured.update(best.holders)
        return [_award(merit) for merit in (*chosen, self._bench) if merit.holders]

    def best_moment(self, contestant: str) -> str:
        """The merit at which they came nearest to the best, or failing that, something smaller."""
        own = [merit for merit in (*self._merits, self._bench) if contestant in merit.worthy]
        if deeds := [merit for merit in own if not merit.passive]:
            return max(deeds, key=lambda m: m.figures[contestant] / m.best).sentence(contestant)
        buzzing = self._seats[contestant].buzzing
        if contestant in self._fastest.holders:
            return self._fastest.sentence(contestant)
        if buzzing.races_won:
            return f"Won {counted(buzzing.races_won, 'race')} to the buzzer."
        if buzzing.nearest_ms is not None and buzzing.nearest_ms <= _NEAR_MS:
            return f"Buzzed just {buzzing.nearest_ms:.1f} ms behind the winner of a race."
        if own:
            return own[0].sentence(contestant)
        if buzzing.attempts:
            return f"Went for the buzzer in {counted(buzzing.attempts, 'race')}."
        if answers := self._bench_answers.get(contestant):
            return f"Had a go at {counted(answers, 'clue')} from the bench."
        return "Was part of the show."

    def _can_be_awarded(self, merit: Merit) -> bool:
        holders = merit.holders
        if any(p not in self._seats or self._seats[p].removed for p in holders):
            return False
        return len(holders) == 1 or 1 < len(holders) <= min(MOST_SHARING, len(self._seats) - 1)


def _award(merit: Merit) -> Award:
    first = merit.holders[0]
    return Award(merit.kind, merit.title, merit.sentence(first), merit.holders, merit.number(first))


def _fastest(seats: Mapping[str, Seat]) -> Merit:
    times = {p: float(ms) for p, seat in seats.items() if (ms := seat.buzzing.best_ms) is not None}
    deed = "Buzzed in {:.1f} ms.".format
    return Merit("fastest", "Fastest finger", deed, times, least=0, lowest_wins=True)


def _bench(rows: Iterable[BenchRow]) -> Merit:
    scores = {row.player: row.score for row in rows}
    return Merit("bench", "Best on the bench", "Scored {:,} points from the bench.".format, scores)
