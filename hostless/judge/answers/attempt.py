"""Finding the answer in what a player said, apart from the talk around it."""

import re
from collections.abc import Iterable

from hostless.judge.english.lexicon import is_given_name
from hostless.judge.english.numbers import in_digits
from hostless.judge.english.words import (
    ARTICLES,
    HESITATIONS,
    LONGEST_TEXT,
    SMALL_WORDS,
    Words,
    find,
    peel,
    phrases,
    split,
    vocabulary,
)
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes

_QUESTION_FORMS = ", ".join(
    f"{asks}, {asks}s, {asks}re, {asks} is, {asks} are, {asks} was, {asks} were"
    for asks in ("what", "who", "where", "when")
)
_ASKING = f"""{_QUESTION_FORMS}, which is, which are, is it, is that, is this, is he, is she,
    was it, was that, was he, was she, are they, were they, are those, isnt it, isnt that, is,
    would that be, would it be, could it be, could that be, might it be, might that be, how about,
    what about, what would be, who would be, do you mean, are you looking for"""
_TELLING = """it is, its, it was, that is, thats, that would be, thatd be, it must be, it might be,
    this is, it has to be, its got to be, its gotta be, gotta be, must be, they are, theyre, he is,
    hes, she is, shes, i think, i believe, i guess, i know, i know this, i know this one, i said,
    id say, i would say, ill say, i will say, ill guess, ill try, ill go with, im going with,
    im going to go with, im gonna go with, im going to say, im gonna say, i want to say,
    i wanna say, im pretty sure, pretty sure, im guessing, im thinking, my guess is, lets say,
    lets go with, lets try, lets see, let me think, let me see, give me a second, one second please,
    hold on, hang on, wait, the answer is, my answer is, final answer,
    maybe, probably, perhaps, definitely, obviously, of course, oh, ooh, ok, okay, alright,
    all right, well, so, like, yes, yeah, but, gosh, geez, oh man, oh god, oh my god, oh boy,
    shoot, you know, mike"""
QUESTION_OPENINGS = phrases(_ASKING)
_OTHER_OPENINGS = phrases(_TELLING)
_OPENINGS = phrases(f"{_ASKING}, {_TELLING}")
_CLOSINGS = phrases(
    """i think, i guess, i believe, maybe, probably, perhaps, right, please, mike, final answer,
    is it, isnt it, of course, obviously, for sure, or something, or something like that,
    im not sure, is my answer, is my guess, thank you, thanks"""
)
_CORRECTIONS = phrases(
    "no, wait, i mean, i meant, actually, sorry, or rather, make that, scratch that, correction"
)
_SURRENDERS = phrases(
    """i dont know, i do not know, dont know, i dunno, dunno, no idea, i have no idea, no clue,
    i have no clue, pass, i pass, ill pass, skip, i give up, i forget, i forgot, not sure,
    im not sure, i cant remember, i dont remember, never mind, beats me, i got nothing"""
)
_DENIALS = vocabulary("not isnt wasnt neither except")
_DANGLING = (SMALL_WORDS | vocabulary("mount saint fort")) - {"a"}
USUAL_QUESTIONS = ("what is", "who is", "is it", "what are")
_USUAL_OPENINGS = (*USUAL_QUESTIONS, "i think its", "its")
_LIKE_AN_OPENING = 0.62


def readings(said: str) -> list[Words]:
    """What may have been meant, from the fullest reading to the barest, which is last."""
    words = split(said)
    stages = peel(words, _OPENINGS, _CLOSINGS)
    if (fluent := _fluent(words)) != words:
        stages += peel(fluent, _OPENINGS, _CLOSINGS)
    if corrected := _last_word(stages[-1]):
        stages += peel(corrected, _OPENINGS, _CLOSINGS)
    if again := _said_again(stages[-1]):
        stages += peel(again, _OPENINGS, _CLOSINGS)
    return [in_digits(stage) for stage in dict.fromkeys(stages[:-1])] + [in_digits(stages[-1])]


def bare_answer(said: str) -> str:
    """The words as heard, in their own case, without question form and fillers."""
    pieces = [piece for piece in said[:LONGEST_TEXT].split() if _fluent(split(piece))]
    words = [word for piece in pieces for word in split(piece)]
    bare = peel(tuple(words), _OPENINGS, _CLOSINGS)[-1]
    bare = peel(_last_word(bare), _OPENINGS, _CLOSINGS)[-1] or bare
    if not bare:
        return ""
    start = find(tuple(words), bare)[-1]
    owners = [at for at, piece in enumerate(pieces) for _ in split(piece)]
    kept = " ".join(pieces[owners[start] : owners[start + len(bare) - 1] + 1])
    return re.sub(r"[?!,;:\u2026]+$|(?<=\w{3})\.+$", "", kept)


def symbols(said: str) -> list[str]:
    """What may have been meant by an answer that has no words of its own: "what is @?"."""
    typed = "".join(piece for piece in said.split() if not split(piece))
    if not typed or not is_blank(readings(said)[-1]):
        return []
    return [typed, typed.removesuffix("?") or typed]


def after_misheard_opening(heard: Words, openings: Iterable[str] = _USUAL_OPENINGS) -> list[Words]:
    """What follows first words that sound like a question form: "watch as" for "what is"."""
    # A given name is meant, except the one that is a homophone of a quick "what is".
    if is_given_name(heard[0]) and heard[0] != "otis":
        return []
    sounds = [phonemes(opening) for opening in openings]
    return [
        heard[length:]
        for length in range(1, min(len(heard), 4))
        if max(confusability(phonemes(" ".join(heard[:length])), one) for one in sounds)
        >= _LIKE_AN_OPENING
    ]


def fresh_starts(said: str) -> list[Words]:
    """The words past fillers and statements, and again past a correction. Questions stay on."""
    words = _fluent(split(said))
    starts = (peel(start, _OTHER_OPENINGS, ())[-1] for start in (words, _last_word(words)))
    return [start for start in dict.fromkeys(starts) if start]


def is_blank(heard: Words) -> bool:
    return set(heard) <= ARTICLES


def is_unfinished(heard: Words) -> bool:
    """Whether the speaker has only paused: "the battle of"."""
    return heard[-1] in _DANGLING


def gives_up(heard: Words) -> bool:
    return heard in _SURRENDERS


def denies(heard: Words) -> bool:
    return not _DENIALS.isdisjoint(heard[:-1])


def before_denial(heard: Words) -> Words:
    """The answer in "Peru, not Chile". Empty for "not Chile"."""
    return heard[: heard.index("not")] if "not" in heard[:-1] else ()


def hedges(heard: Words) -> bool:
    return "or" in heard[1:-1]


def _fluent(words: Words) -> Words:
    return tuple(word for word in words if not _is_hesitation(word))


def _is_hesitation(word: str) -> bool:
    """However long it is drawn out: "ummmm"."""
    return word in HESITATIONS or re.fullmatch(r"u+h*m+|u+h+|h+m+|a+h+|e+r+m+", word) is not None


def _said_again(words: Words) -> Words:
    """The question in "Paris, what is Paris?", from a player who remembers the form in time."""
    for at in range(1, len(words)):
        if words[at : at + 2] in QUESTION_OPENINGS or words[at : at + 1] in QUESTION_OPENINGS:
            return words[at:] if {*words[:at]} - ARTICLES <= {*words[at:]} else ()
    return ()


def _last_word(words: Words) -> Words:
    """What follows the last "no", "I mean" or "I don't know, but", if anything does."""
    ends = [
        at + len(marker)
        for marker in (*_CORRECTIONS, *_SURRENDERS)
        if marker[0] in words
        for at in find(words, marker)
        if at > 0 or marker != ("no",) or words[1:2] in (("its",), ("it",))
    ]
    return words[max(ends) :] if ends else ()
