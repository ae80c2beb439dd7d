"""Whether a response was put as a question."""

from hostless.clues import Clue
from hostless.judge.words import split


def in_question_form(said: str, clue: Clue) -> bool:
    return not {"what", "whats", "who", "whos", "where", "when"}.isdisjoint(split(said))
