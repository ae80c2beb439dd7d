"""The answer key: all that a clue's author accepts, prompts for and rejects."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, groupby

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import fuzz, process

from hostless.clues import Clue
from hostless.judge.answers import people
from hostless.judge.answers.alignment import align
from hostless.judge.answers.decision import EXACT, NO_MATCH, decide
from hostless.judge.answers.question import Question, read_question
from hostless.judge.answers.response import Form, forms, noted, read
from hostless.judge.english import lexicon
from hostless.judge.english.notation import as_said
from hostless.judge.english.words import SMALL_WORDS, Words, bare, without
from hostless.judge.verdict import Judgement, Verdict

REJECTED = Judgement(Verdict.WRONG, "The clue's author rules that answer out.")
PROMPTED = Judgement(Verdict.PROMPT, "The clue's author asks for more than that.")
_LONGEST_LIST = 400
"""The letters read of each list. Nearly every list is shorter."""
_LONG_ANSWER = 50
_KINDEST_FIRST = (Verdict.CORRECT, Verdict.PROMPT, Verdict.AGAIN, Verdict.WRONG)


class Key(Struct, frozen=True):
    question: Question
    response: Words
    """The response's own words, without articles."""
    accept: tuple[Form, ...]
    """The response's forms, and then the other right ones."""
    prompt: tuple[Form, ...]
    reject: tuple[Form, ...]
    held: frozenset[str]
    """Every word of a right form, as it is written and as it is read, and each form's initials."""

    def weigh(self, readings: Sequence[Words]) -> Judgement:
        """Accept if any reading is right, and otherwise rule on the first, which is the barest."""
        if any(self._is_listed(some, self.reject) for some in (readings[:1], readings)):
            return REJECTED
        judgements = []
        for heard in readings:
            judgements.append(self._decide(heard))
            if judgements[-1].verdict is Verdict.CORRECT or judgements[0] is PROMPTED:
                return judgements[-1]
        return next(iter(judgements), NO_MATCH)

    def nearest(self, heard: Words, most: int) -> list[Form]:
        """The response, and the other right forms that look most like the words."""
        return [*self.accept[:1], *_nearest(heard, self.accept[1:], most)]

    def _is_listed(self, readings: Sequence[Words], listed: Sequence[Form]) -> bool:
        """Whether the words are on a list, and no right form is as close."""
        closeness = _closeness(readings, listed)
        return closeness > 0 and closeness > _closeness(readings, self.accept)

    def _decide(self, heard: Words) -> Judgement:
        if self._is_listed([heard], self.prompt):
            return PROMPTED
        # Several guesses are no hedge if each is right: "a buffalo or a bison".
        runs = [(*run,) for joins, run in groupby(heard, ("and", "or").__contains__) if not joins]
        if len(runs) > 1 and all(_closeness([run], self.accept) for run in runs):
            return EXACT
        judgements = (decide(heard, form, self.question) for form in self.nearest(heard, 4))
        return min(judgements, key=lambda one: _KINDEST_FIRST.index(one.verdict), default=NO_MATCH)


def shortlisted(clue: Clue, said: str) -> Clue:
    """The clue with only as much of each list as is quick to read, the nearest forms first."""

    def cut(texts: tuple[str, ...]) -> tuple[str, ...]:
        nearest = sorted(texts, key=lambda text: -fuzz.token_set_ratio(said.lower(), text.lower()))
        sizes = accumulate(map(len, nearest))
        kept = {text for text, size in zip(nearest, sizes, strict=True) if size <= _LONGEST_LIST}
        return tuple(text for text in texts if text in kept)

    return replace(clue, accept=cut(clue.accept), prompt=cut(clue.prompt), reject=cut(clue.reject))


@lru_cache(maxsize=32)
def read_key(clue: Clue, category: str) -> Key:
    question = read_question(clue.text, category)
    own, others = (
        [people.identified(form, question) for form in _forms(texts)]
        for texts in ([clue.response], clue.accept)
    )
    names = [form.full for form in others if form.is_person]
    things = (sense.thing for form in own[:1] for sense in lexicon.senses(form.full)[:1])
    aliases = [read(name) for thing in things if thing.is_individual for name in thing.names]
    fuller = [form.full for form in own[:1]] + names + aliases
    accept = (*(_completed(f, names) for f in own), *(_completed(f, fuller) for f in others))
    initials = ("".join(word[0] for word in without(form.words, SMALL_WORDS)) for form in accept)
    words = {word for form in accept for word in (*form.full, *as_said(form.written))}
    return Key(
        question,
        own[0].name if own else (),
        tuple(dict.fromkeys(accept)),
        _forms((*clue.prompt, *noted(clue.response, "prompt"))),
        _forms((*clue.reject, *noted(clue.response, "reject"))),
        frozenset(words.union(letters for letters in initials if len(letters) > 1)),
    )


def _forms(texts: Iterable[str]) -> tuple[Form, ...]:
    return tuple(form for text in texts for form in forms(text))


def _completed(form: Form, fuller: Iterable[Words]) -> Form:
    """Beside Louis Armstrong, "Armstrong" reads as "(Louis) Armstrong", which keeps Neil out."""
    longer = (f for f in fuller if bare(f)[1:][-len(form.name) :] == form.name)
    is_whole = form.full == form.words and not form.items
    return replace(form, full=next(longer, form.full)) if is_whole else form


def _nearest(heard: Words, some: Sequence[Form], most: int) -> list[Form]:
    """The forms that look most like the words. Long ones are slow to weigh, and must look alike."""
    said, texts = " ".join(heard), [" ".join(form.words) for form in some]
    most, least = (most, 0) if len(said) < _LONG_ANSWER else (1, 80)
    found = process.extract(
        said, texts, scorer=fuzz.token_sort_ratio, limit=most, score_cutoff=least
    )
    return [some[at] for _, _, at in found]


def _closeness(readings: Sequence[Words], some: Sequence[Form]) -> float:
    """How nearly any reading is a form letter for letter, or 0 if none is one word for word."""
    pairs = ((heard, form) for heard in readings for form in _nearest(heard, some, 2))
    scores = (
        1 + fuzz.ratio(" ".join(heard), " ".join(form.full))
        for heard, form in pairs
        for words in {form.words, form.full}
        if abs(len(heard) - len(words)) < 4 and align(heard, words).is_whole
    )
    return max(scores, default=0)
