"""Holding a response to the form of a question, where the rules ask for it."""

from hostless import rules
from hostless.judge import in_question_form
from hostless.rules.needs import Form, Race, Solo, WriteIn
from hostless.show.scene import Scene
from hostless.show.state import Show

LACKING = "That was right, but it was not put as a question."


def wanted(show: Show) -> Form:
    need = show.game and rules.need(show.game)
    return need.form if isinstance(need, Race | Solo | WriteIn) else "free"


def is_lacking(scene: Scene, *tries: str) -> bool:
    """One try with the form, or one of the recogniser's other guesses, is enough."""
    clue = scene.play.clue
    return wanted(scene.show) != "free" and not any(in_question_form(t, clue) for t in tries)
