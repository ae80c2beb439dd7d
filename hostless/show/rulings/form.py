"""Holding a response to the form of a question, where the rules ask for it."""

from hostless import games
from hostless.games.needs import Form, Race, Solo, WriteIn
from hostless.judge import in_question_form
from hostless.show.draft import Draft
from hostless.show.state import Show

LACKING = "That was right, but it was not put as a question."


def wanted(show: Show) -> Form:
    """How strictly the form is held to. Exact spelling and choices need none."""
    if show.play and (show.play.exact or show.play.clue.choices):
        return "free"
    need = show.game and games.need(show.game)
    return need.form if isinstance(need, Race | Solo | WriteIn) else "free"


def is_lacking(draft: Draft, seat_id: str, *tries: str) -> bool:
    """Whether the form is wanted, and is in none of the tries or the recogniser's other guesses."""
    if wanted(draft.show) == "free" or draft.seat(seat_id).junior:
        return False
    return not any(in_question_form(each, draft.play.clue) for each in tries)
