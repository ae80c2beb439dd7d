"""What is saved of the bench: its answers to a clue, and its table. Keys are contestants."""

from msgspec import Struct


class BenchAnswer(Struct, frozen=True, omit_defaults=True):
    words: str
    correct: bool = False
    points: int = 0


class BenchScore(Struct, frozen=True, array_like=True):
    score: int = 0
    right: int = 0
    answered: int = 0

    def plus(self, answer: BenchAnswer) -> "BenchScore":
        right = self.right + answer.correct
        return BenchScore(self.score + answer.points, right, self.answered + 1)


class Bench(Struct, frozen=True, omit_defaults=True):
    """The table, with the last clue that is over kept apart, since it can yet be thrown out."""

    earlier: dict[str, BenchScore] = {}
    clue: int | None = None
    answers: dict[str, BenchAnswer] = {}
    thrown_out: bool = False

    @property
    def scores(self) -> dict[str, BenchScore]:
        counted = {} if self.thrown_out else self.answers
        return self.earlier | {
            contestant: self.earlier.get(contestant, BenchScore()).plus(answer)
            for contestant, answer in counted.items()
        }
