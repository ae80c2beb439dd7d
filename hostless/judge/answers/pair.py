"""An answer laid beside one form of the response, ready for the steps in compare.py."""

from msgspec import Struct

from hostless.judge.answers import people
from hostless.judge.answers.overlap import Overlap, overlap
from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form
from hostless.judge.english.numbers import digits, with_soundalikes
from hostless.judge.english.words import ARTICLES, SMALL_WORDS, Words, vocabulary, without

KINDS = vocabulary(
    """mount mountain mountains lake river ocean sea desert island islands planet company
    corporation republic university dollars bucks degrees percent years year junior hms rms uss"""
)
"""Words that only say what kind of thing a name is."""
CONTRASTS = vocabulary(
    """north south east west northern southern eastern western new old upper lower inner outer
    senior major minor minus negative point"""
)
"""Words that make another thing of what they join: West Virginia, minus 40."""
_OWNERS = vocabulary("your my our their some")


class Pair(Struct, frozen=True):
    said: Words
    heard: Words
    """The answer without articles, and with numbers and nicknames as the response has them."""
    form: Form
    question: Question
    overlap: Overlap
    """The words in common, leaving out small words, and from `extra` those that do no harm."""
    is_person: bool
    by_ear: bool
    """Whether to allow for mishearing."""

    @property
    def wanted(self) -> Words:
        return without(self.form.words, ARTICLES)


def pair_up(said: Words, form: Form, question: Question, *, by_ear: bool) -> Pair:
    is_person = people.is_person(form, question)
    heard = without(with_soundalikes(said, form.words), ARTICLES)
    if is_person:
        heard = people.with_given_names(heard, form.full)
    shared = overlap(without(heard, SMALL_WORDS), without(form.words, SMALL_WORDS), by_ear=by_ear)
    harmless = people.titles(heard) | _OWNERS | (question.given - CONTRASTS) | {*form.full}
    # One kind may be added, but not swapped for another: the Red River is not the Red Sea.
    if not KINDS.isdisjoint(shared.missing):
        harmless -= KINDS
    elif form.is_name or digits(form.words):
        harmless |= KINDS
    optional = tuple(word for word in form.full if word not in form.words)
    extra = overlap(
        tuple(word for word in shared.extra if word not in harmless), optional, by_ear=by_ear
    ).extra
    shared = Overlap(shared.found, shared.missing, extra, shared.in_order)
    return Pair(said, heard, form, question, shared, is_person, by_ear)
