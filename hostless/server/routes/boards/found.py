"""A board as the preview is given it, from a file or from the library."""

from collections.abc import Sequence

from msgspec import Struct

from hostless.clues import Category, Clue, Quiz
from hostless.library.importing import Skipped

MOST_SKIPPED = 500


class Found(Struct, omit_defaults=True):
    quiz: Quiz
    skipped: list[Skipped]
    unlisted: int
    """How many more were skipped."""

    @classmethod
    def of(cls, quiz: Quiz, skipped: Sequence[Skipped]) -> "Found":
        return cls(quiz, list(skipped[:MOST_SKIPPED]), max(0, len(skipped) - MOST_SKIPPED))

    def outline(self) -> "Found":
        """What a lobby and a board show of it: no clue, nor the Final's title."""
        rounds = tuple(tuple(map(_outline, columns)) for columns in self.quiz.rounds)
        final = self.quiz.final and _outline(Category("", self.quiz.final.clues))
        quiz = Quiz(self.quiz.title, rounds, final)
        return Found(quiz, [Skipped(each.where, each.why) for each in self.skipped], self.unlisted)


def _outline(column: Category) -> Category:
    cells = (
        Clue("", "", row=row, value=clue.value, lacks_media=clue.lacks_media)
        for row, clue in column.by_row.items()
    )
    return Category(column.title, tuple(cells), exact=column.exact)
