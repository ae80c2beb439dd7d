"""The tries that make up one answer: how each is judged, and what a ruling shows of them.

Mike may ask for more, for a question, and to hear it again, each once. The first two add to the
answer, so its tries are judged together. Words that he could not make out are never part of it.
"""

from collections.abc import Sequence

from hostless.judge import Judgement, Room, Via, judge_answer
from hostless.show.draft import Draft
from hostless.show.rulings import form
from hostless.show.speaking.echo import room_of
from hostless.show.state.stages import Answering


def judge(
    draft: Draft, stage: Answering, words: str, typed: bool, alternatives: Sequence[str] = ()
) -> Judgement:
    may_ask_again = draft.host.say_again and stage.unclear is None
    return judge_answer(
        draft.play.clue,
        words,
        category=draft.play.title,
        alternatives=alternatives,
        earlier=stage.earlier or "",
        via=Via.TYPED if typed else Via.VOICE if may_ask_again else Via.EAR,
        exact=draft.play.exact,
        room=Room() if typed else room_of(draft.show),
    )


def lack_the_form(draft: Draft, stage: Answering, *words: str) -> bool:
    """Whether no try was a question. An unclear one counts: people repeat only what was missed."""
    return form.is_lacking(draft, stage.player, *words, stage.earlier or "", stage.unclear or "")


def heard(stage: Answering, words: str) -> str:
    """The words that were ruled on. Unclear ones stand if none followed, for the room to weigh."""
    last = words or (stage.unclear if stage.repeating else "")
    return " … ".join(filter(None, (stage.earlier, last)))
