"""What a player put forward, apart from the talk around it."""

from hostless.judge.numbers import in_digits
from hostless.judge.words import (
    ARTICLES,
    HESITATIONS,
    Words,
    find,
    peel,
    phrases,
    split,
    vocabulary,
)

_QUESTION_FORMS = ", ".join(
    f"{asks}, {asks}s, {asks} is, {asks} are, {asks} was, {asks} were"
    for asks in ("what", "who", "where", "when")
)
_OPENINGS = phrases(
    f"""{_QUESTION_FORMS}, is it, is that, was it, is, it is, its, it was, that is, thats,
    that would be, it must be, it might be, could it be, they are, theyre, he is, hes, she is, shes,
    i think, i believe, i guess, i know, i said, id say, ill say, i will say, ill guess,
    ill go with, im going with, im going to say, im gonna say, i want to say, im pretty sure,
    lets say, lets go with, lets see, let me think, let me see, hold on, hang on, wait, how about,
    the answer is, my answer is, maybe, probably, perhaps, definitely, oh, ooh, ok, okay, well,
    so, like, yes, yeah, but, mike"""
)
_CLOSINGS = phrases("i think, i guess, i believe, maybe, right, please, mike, final answer, is it")
_CORRECTIONS = phrases(
    "no, wait, i mean, i meant, actually, sorry, rather, make that, scratch that"
)
_SURRENDERS = phrases(
    """i dont know, i do not know, dont know, i dunno, dunno, no idea, i have no idea, no clue,
    i have no clue, pass, i pass, ill pass, skip, i give up, i forget, i forgot, not sure,
    im not sure, i cant remember, i dont remember, never mind"""
)
_DENIALS = vocabulary("not isnt wasnt neither")


def readings(said: str) -> list[Words]:
    """What may have been meant, from the fullest reading to the barest, which is last."""
    words = split(said)
    fluent = tuple(word for word in words if word not in HESITATIONS)
    stages = peel(words, _OPENINGS, _CLOSINGS)
    if fluent != words:
        stages += peel(fluent, _OPENINGS, _CLOSINGS)
    if corrected := _last_word(stages[-1]):
        stages += peel(corrected, _OPENINGS, _CLOSINGS)
    return [in_digits(stage) for stage in stages]


def is_blank(heard: Words) -> bool:
    return set(heard) <= ARTICLES


def gives_up(heard: Words) -> bool:
    return heard in _SURRENDERS


def denies(heard: Words) -> bool:
    return not _DENIALS.isdisjoint(heard)


def hedges(heard: Words) -> bool:
    return "or" in heard[1:-1]


def _last_word(words: Words) -> Words:
    """What follows the last "no", "I mean" or "I don't know, but", if anything does."""
    ends = [
        at + len(marker)
        for marker in (*_CORRECTIONS, *_SURRENDERS)
        for at in find(words, marker)
        if at > 0 or marker != ("no",) or words[1:2] in (("its",), ("it",))
    ]
    return words[max(ends) :] if ends else ()
