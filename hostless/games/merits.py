"""What players can be praised for at the end of a match: the merits that any game has."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Protocol

from msgspec import Struct

from hostless.games.feats import Feats
from hostless.games.results import counted, dollars

Figure = int | float | Fraction

MOST_SHARING = 3
"""More who tie than this are too many to name, and the tie sets nobody apart."""

_FEWEST_ANSWERS = 5


class Merit(Struct, frozen=True):
    """One way to do well, and how each contestant did at it."""

    kind: str
    """Its award's lines in `voices/` have this key, with `award_` in front."""
    title: str
    deed: Callable[[float], str]
    """Words a figure as a sentence with no subject, which suits one player or several."""
    figures: Mapping[str, Figure]
    least: int = 1
    """The least figure that is worth praise."""
    lowest_wins: bool = False
    passive: bool = False
    """It can be earned without playing, so anything else makes a better moment."""

    @property
    def worthy(self) -> dict[str, Figure]:
        return {p: figure for p, figure in self.figures.items() if figure >= self.least}

    @property
    def best(self) -> Figure:
        return (min if self.lowest_wins else max)(self.worthy.values())

    @property
    def holders(self) -> list[str]:
        return [p for p, figure in self.worthy.items() if figure == self.best]

    def number(self, contestant: str) -> int | float:
        """A figure as it is told. A share is rounded down, so that 100% is a perfect record."""
        figure = self.figures[contestant]
        return int(figure) if isinstance(figure, Fraction) else figure

    def sentence(self, contestant: str) -> str:
        return self.deed(self.number(contestant))


class Answerer(Protocol):
    @property
    def correct(self) -> int: ...

    @property
    def missed(self) -> int: ...


def of_feats(feats: Feats) -> Iterator[Merit]:
    yield Merit(
        "recovery",
        "Best recovery",
        lambda n: f"Climbed {dollars(int(n))} from far behind to take the lead.",
        feats.recoveries,
    )
    yield Merit(
        "wager",
        "Boldest winning wager",
        lambda n: f"Wagered {dollars(int(n))}, and won.",
        feats.wagers,
    )
    yield Merit("streak", "Longest streak", "Took {} clues in a row.".format, feats.streaks, 2)
    # Where there are wagers, the biggest haul would be the boldest wager over again.
    hauls = {} if feats.wagers else feats.hauls
    yield Merit("haul", "Biggest haul", lambda n: f"Won {dollars(int(n))} on one clue.", hauls)


def of_answers(players: Mapping[str, Answerer]) -> Iterator[Merit]:
    shares = {
        p: Fraction(100 * each.correct, answers)
        for p, each in players.items()
        if (answers := each.correct + each.missed) >= _FEWEST_ANSWERS
    }
    deed = f"Got {{}}% right, over {_FEWEST_ANSWERS} answers or more.".format
    yield Merit("sharpest", "Sharpest", deed, shares, least=70)
    yield Merit(
        "correct",
        "Most right answers",
        lambda n: f"Gave {counted(int(n), 'right answer')}.",
        {p: each.correct for p, each in players.items()},
    )
