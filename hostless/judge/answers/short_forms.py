"""Reading an accepted short form as standing for the full one, and no other that ends alike."""

from collections.abc import Sequence

from msgspec.structs import replace

from hostless.judge.answers import people
from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form
from hostless.judge.english import lexicon
from hostless.judge.english.words import ARTICLES, Words, find, split, without


def in_context(
    accepted: Sequence[Form], response: Sequence[Form], heard: Words, question: Question
) -> list[Form]:
    """The forms to weigh. Beside Louis Armstrong, "Armstrong" reads as "(Louis) Armstrong"."""
    names = [form for form in accepted if form.full[1:] and people.is_person(form, question)]
    if _is_someone_else(heard, [form for form in names if form in response]):
        accepted = [form for form in accepted if form.full != heard[-1:]]
    weighed = []
    for form in accepted:
        fuller = names if form in response else dict.fromkeys((*response, *names))
        longer = [replace(form, full=other.full) for other in fuller if _shortens(form, other)]
        weighed += longer or [form]
    return weighed


def _shortens(form: Form, other: Form) -> bool:
    """Whether a form is another without its first words."""
    if form.full != form.words or form.items or other.items:
        return False
    return any(find(without(other.full, ARTICLES), without(form.words, ARTICLES)))


def _is_someone_else(heard: Words, names: Sequence[Form]) -> bool:
    """Whether a name is another person's: Roger Clemens is not Mark Twain, though "Clemens" is."""
    if not (heard[1:] and lexicon.is_given_name(heard[0])):
        return False
    known = [
        split(alias)
        for name in names
        for sense in lexicon.senses(" ".join(name.full))
        for alias in sense.thing.names
    ]
    fuller = [alias for alias in known if alias[1:] and alias[-1] == heard[-1]]
    return bool(fuller) and not any(
        people.with_given_names(heard, alias)[0] in alias for alias in fuller
    )
