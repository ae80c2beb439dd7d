"""Ruling on an answer: each reading of what was said, against each form in the key."""

from hostless.clues import Clue
from hostless.judge.answers import mishearing, spelling
from hostless.judge.answers.attempt import Attempt, read_attempt
from hostless.judge.answers.decision import EXACT, NO_MATCH
from hostless.judge.answers.key import PROMPTED, REJECTED, Key, read_key, shortlisted
from hostless.judge.circumstances import Circumstances
from hostless.judge.english import knowledge
from hostless.judge.english.words import LONGEST_TEXT, Words, bare
from hostless.judge.verdict import Judgement, Verdict, Via

_MOST_ALTERNATIVES, _LONGEST_ALTERNATIVE = 4, 60
_NO_ANSWER = Judgement(Verdict.NONE, "No answer was given.")
_MISSPELT = Judgement(Verdict.WRONG, "That is not the exact spelling.")
_OVERHEARD = Judgement(Verdict.CORRECT, "The response was among the ways that could be heard.")


def rule_on_words(clue: Clue, said: str, how: Circumstances) -> Judgement:
    earlier, via = how.earlier, how.via
    if len(said) > LONGEST_TEXT:
        return Judgement(Verdict.WRONG, "That is too long to be one answer.")
    clue = shortlisted(clue, said)
    if not (judgement := _as_written(clue, said, exact=how.exact)):
        key = read_key(clue, how.category)
        guesses = [text for text in how.alternatives if len(text) <= _LONGEST_ALTERNATIVE]
        texts = (earlier, said, *guesses[: _MOST_ALTERNATIVES * (via is not Via.TYPED)])
        first, *attempts = (read_attempt(text, key.response, key.held, how.room) for text in texts)
        # A first try that lacked only its question form is set aside: the player may think again.
        is_apart = key.weigh(first.readings[:2]).verdict is Verdict.CORRECT
        judgement = _by_meaning(key, attempts, () if is_apart else bare(first.answer), via)
    if earlier and judgement.verdict is Verdict.PROMPT:
        return Judgement(Verdict.WRONG, "That was still not specific enough.")
    if judgement.verdict is Verdict.AGAIN and via is not Via.VOICE:
        return Judgement(Verdict.WRONG, judgement.reason)
    return judgement


def _as_written(clue: Clue, said: str, *, exact: bool) -> Judgement | None:
    if said.strip() == clue.response.strip() != "":
        return EXACT
    lists = {EXACT: (clue.response, *clue.accept), REJECTED: clue.reject, PROMPTED: clue.prompt}
    for judgement, listed in lists.items():
        if spelling.is_symbol_of(said, listed) or (exact and spelling.is_spelt_as(said, listed)):
            return judgement
    return (_MISSPELT if said.strip() else _NO_ANSWER) if exact else None


def _by_meaning(key: Key, attempts: list[Attempt], earlier: Words, via: Via) -> Judgement:
    """Rule on the first attempt. The others are the recogniser's other guesses at it."""
    attempt, *others = attempts
    readings = attempt.readings_after(earlier)
    judgement = key.weigh(readings)
    if judgement is REJECTED or judgement.verdict is Verdict.CORRECT:
        return judgement
    for other in others:
        if key.weigh(other.readings_after(earlier)[:2]).verdict is Verdict.CORRECT:
            return _OVERHEARD
    if "or" in attempt.answer[1:-1] and "or" not in key.held and not attempt.is_garbled:
        return Judgement(Verdict.WRONG, "That is more than one guess.")
    may_be_misheard = via is not Via.TYPED and judgement is not PROMPTED
    ways = [*mishearing.ways(readings, key)] if may_be_misheard else []
    if mishearing.is_likely(ways, key):
        return Judgement(Verdict.CORRECT, "That sounds like the response.")
    if attempt.is_pass:
        return Judgement(Verdict.WRONG, "That was a pass.")
    if not attempt.answer:
        return NO_MATCH if via is Via.TYPED and readings else _NO_ANSWER
    if attempt.is_unfinished:
        return Judgement(Verdict.NONE, "The answer was not finished.")
    is_nobodys = attempt.is_garbled and not knowledge.are_kin(attempt.answer, key.response)
    if judgement.verdict is Verdict.WRONG and (is_nobodys or mishearing.is_possible(ways)):
        return Judgement(Verdict.AGAIN, judgement.reason)
    return judgement
