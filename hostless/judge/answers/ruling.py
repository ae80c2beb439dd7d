"""Ruling on an answer.

What was said is peeled into readings (attempt.py) and the response into forms (response.py).
The pack's own lists and exact matches come first, because a response can look like anything
else: "Pass", "The Who", "Like It or Not". Only then is the barest reading weighed (compare.py).
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from hostless.clues import Clue
from hostless.judge.answers import attempt, short_forms
from hostless.judge.answers.compare import NO_MATCH, compare
from hostless.judge.answers.hearing import alike, could_be_meant, same
from hostless.judge.answers.question import Question, read_question
from hostless.judge.answers.response import Form, forms, symbol_forms
from hostless.judge.english import dictionary, lexicon
from hostless.judge.english.numbers import digits, with_soundalikes
from hostless.judge.english.words import ARTICLES, LONGEST_TEXT, Words, split, without
from hostless.judge.sound.sounds import phonemes
from hostless.judge.talk import QUIET, Room
from hostless.judge.verdict import Judgement, Verdict, Via

_MOST_ALTERNATIVES = 10
_EXACT = Judgement(Verdict.CORRECT, "That is the response.")
_REJECTED = Judgement(Verdict.WRONG, "The clue's author rules that answer out.")
_PROMPTED = Judgement(Verdict.PROMPT, "The clue's author asks for more than that.")
_STILL_VAGUE = Judgement(Verdict.WRONG, "That was still not specific enough.")


def judge_answer(
    clue: Clue,
    said: str,
    *,
    category: str = "",
    alternatives: Sequence[str] = (),
    earlier: str = "",
    via: Via = Via.EAR,
    exact: bool = False,
    room: Room = QUIET,
) -> Judgement:
    """Rule on what was said.

    `alternatives` are the recogniser's other guesses. `earlier` is the try before a "be more
    specific": the two are judged together, and there is no second prompt. If it was already right,
    and lacked only its question form, the player may have changed their mind, and it is set aside.
    """
    if len(said) > LONGEST_TEXT:
        return Judgement(Verdict.WRONG, "That is too long to be one answer.")
    if said.strip() == clue.response.strip() != "":
        return _EXACT
    if exact:
        return NO_MATCH
    if room.after and split(said) == split(room.after):
        return Judgement(Verdict.NONE, "No answer was given.")
    if via is Via.VOICE and not any(map(dictionary.has, split(said))):
        ruled = judge_answer(clue, said, category=category, alternatives=alternatives)
        if ruled.verdict is Verdict.WRONG and len(said) > 12:
            return Judgement(Verdict.AGAIN, "That could not be made out.")
    if listed := _listed_symbols(said, clue):
        return _STILL_VAGUE if earlier and listed is _PROMPTED else listed
    if earlier and judge_answer(clue, earlier, category=category).verdict is Verdict.CORRECT:
        alone = judge_answer(clue, said, category=category, alternatives=alternatives)
        if alone.verdict is not Verdict.PROMPT:
            return alone
    accepted = _forms_of((clue.response, *clue.accept))
    tries = _tries(said, earlier, accepted)
    question = read_question(clue.text, category)
    heard = tries[0][-1]
    outright = _outright(tries[0], clue, accepted) or _not_one_answer(heard, accepted)
    if outright and outright.verdict is not Verdict.PROMPT:
        return outright
    judgement = _weigh(tries, clue, accepted, question, by_ear=not _is_rival(heard, accepted))
    if judgement.verdict is Verdict.CORRECT:
        return judgement
    if _overheard(alternatives, earlier, clue, accepted, question):
        return Judgement(Verdict.CORRECT, "The response was among the ways that could be heard.")
    if attempt.is_blank(heard):
        return Judgement(Verdict.NONE, "No answer was given.")
    if attempt.is_unfinished(heard) and not outright:
        return Judgement(Verdict.NONE, "The answer was not finished.")
    if earlier and judgement.verdict is Verdict.PROMPT:
        return _STILL_VAGUE
    return judgement


def warm_up() -> None:
    """Load the phonemiser and the words, which would otherwise hold up the first ruling."""
    phonemes("ready")
    dictionary.load()
    lexicon.load()


def _weigh(
    tries: list[list[Words]], clue: Clue, accepted: list[Form], question: Question, *, by_ear: bool
) -> Judgement:
    if attempt.is_blank(tries[0][-1]):
        return NO_MATCH
    weighed = short_forms.in_context(accepted, forms(clue.response), tries[0][-1], question)
    return _best(
        _outright(readings, clue, accepted)
        or _best(
            compare(heard, form, question, by_ear=by_ear)
            for form in weighed
            for heard in _barest(readings, form)
        )
        for readings in tries
    )


def _barest(readings: list[Words], form: Form) -> list[Words]:
    """The barest reading, and one that keeps the form's first word if that looks like padding."""
    kept = [reading for reading in readings if reading[:1] == form.words[:1]]
    return list(dict.fromkeys((readings[-1], *kept[-1:])))


def _is_rival(heard: Words, accepted: list[Form]) -> bool:
    """Whether the words are a rival of any form, and so are not another form misheard."""
    bare = without(heard, ARTICLES)
    return any(could_be_meant(bare, without(form.words, ARTICLES)) for form in accepted)


def _tries(said: str, earlier: str, accepted: list[Form]) -> list[list[Words]]:
    """The readings of this try, then of both tries joined in either order."""
    readings = attempt.readings(said)
    affirmed = attempt.before_denial(readings[-1])
    if affirmed and not any("not" in form.full for form in accepted):
        readings.append(affirmed)
    first = attempt.readings(earlier)[-1]
    added = tuple(word for word in readings[-1] if word not in first)
    return [readings, [first + added], [added + first]] if first and added else [readings]


def _outright(readings: list[Words], clue: Clue, accepted: list[Form]) -> Judgement | None:
    """Make a ruling that needs no weighing, if one applies."""
    return _listed(readings, clue, accepted) or _exact(readings, accepted)


def _listed(readings: list[Words], clue: Clue, accepted: list[Form]) -> Judgement | None:
    """Rule by the reject and prompt lists, unless the response itself is at least as close."""
    for listed, judgement in ((clue.reject, _REJECTED), (clue.prompt, _PROMPTED)):
        closeness = _closeness(readings, _spellings(_forms_of(listed)))
        if closeness and closeness > _closeness(readings, {form.full for form in accepted}):
            return judgement
    return None


def _listed_symbols(said: str, clue: Clue) -> Judgement | None:
    """Rule on symbols, which have no sound, and so match as written or not at all."""
    lists = (
        ((clue.response, *clue.accept), _EXACT),
        (clue.reject, _REJECTED),
        (clue.prompt, _PROMPTED),
    )
    for typed in attempt.symbols(said):
        for listed, judgement in lists:
            if any(typed in symbol_forms(text) for text in listed):
                return judgement
    return None


def _exact(readings: list[Words], accepted: list[Form]) -> Judgement | None:
    spellings = _spellings(accepted)
    is_exact = _any_agree(readings, spellings, same) or _are_all_accepted(readings[-1], spellings)
    return _EXACT if is_exact else None


def _are_all_accepted(heard: Words, spellings: set[Words]) -> bool:
    """Whether every guess is a right form, which is no hedge: "a buffalo or a bison"."""
    parts = [
        without(tuple(part), ARTICLES)
        for is_joint, part in groupby(heard, key=("and", "or").__contains__)
        if not is_joint
    ]
    return len(parts) > 1 and {without(words, ARTICLES) for words in spellings}.issuperset(parts)


def _not_one_answer(heard: Words, accepted: list[Form]) -> Judgement | None:
    if attempt.gives_up(heard):
        return Judgement(Verdict.WRONG, "That was a pass.")
    if attempt.denies(heard) and not any(attempt.denies(form.full) for form in accepted):
        return Judgement(Verdict.WRONG, "That says what it is not.")
    if attempt.hedges(heard) and not any(attempt.hedges(form.full) for form in accepted):
        return Judgement(Verdict.WRONG, "That is more than one guess.")
    return None


def _overheard(
    alternatives: Sequence[str], earlier: str, clue: Clue, accepted: list[Form], question: Question
) -> bool:
    """Whether any of the recogniser's other guesses is right, with no allowance for mishearing."""
    for other in alternatives[:_MOST_ALTERNATIVES]:
        tries = _tries(other, earlier, accepted)
        if _not_one_answer(tries[0][-1], accepted):
            continue
        if _weigh(tries, clue, accepted, question, by_ear=False).verdict is Verdict.CORRECT:
            return True
    return False


def _closeness(readings: list[Words], spellings: set[Words]) -> int:
    """Score a match: 3 for word for word, 2 for all but articles or a plural, 1 for alike."""
    if not spellings.isdisjoint(readings):
        return 3
    return _any_agree(readings, spellings, same) + _any_agree(readings, spellings, alike)


def _any_agree(
    readings: list[Words], spellings: set[Words], agree: Callable[[Words, Words], bool]
) -> bool:
    for wanted in spellings:
        for reading in set(readings):
            heard = with_soundalikes(reading, wanted)
            if digits(heard) == digits(wanted) and (
                agree(heard, wanted) or agree(without(heard, ARTICLES), without(wanted, ARTICLES))
            ):
                return True
    return False


def _forms_of(responses: Iterable[str]) -> list[Form]:
    return [form for response in responses for form in forms(response)]


def _spellings(some: list[Form]) -> set[Words]:
    return {words for form in some for words in (form.words, form.full)}


def _best(judgements: Iterable[Judgement]) -> Judgement:
    """The kindest verdict, with the first reason that says something."""
    best = NO_MATCH
    for judgement in judgements:
        if judgement.verdict is Verdict.CORRECT:
            return judgement
        if best is NO_MATCH or (judgement.verdict, best.verdict) == (Verdict.PROMPT, Verdict.WRONG):
            best = judgement
    return best
