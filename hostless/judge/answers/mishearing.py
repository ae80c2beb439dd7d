"""Mishearing: the odds that the words heard are the response, and not an answer of their own.

Only the words that differ are weighed. Each sign has a weight, and their sum is the log of the
odds. `tools/mishearing` fits the weights to transcripts.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

from hostless.judge.answers import padding
from hostless.judge.answers.alignment import UNSTRESSED, align
from hostless.judge.answers.essentials import CONTRASTS, essentials
from hostless.judge.answers.key import Key
from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form
from hostless.judge.english import dictionary, knowledge, lexicon
from hostless.judge.english.quantities import values
from hostless.judge.english.words import SMALL_WORDS, Words, bare, data_file, find, without
from hostless.judge.sound.confusion import beats, confusability, evidence, sound_alike
from hostless.judge.sound.sounds import distance, phonemes

Signs = dict[str, float]

_FITTED = data_file("mishearing.toml")
_OWN_ANSWER = "real_word_far_off"
"""The sign that keeps words from counting, whatever their score: "baklava", for pavlova."""
_FAR_OFF = 0.6, 0.9
"""The closeness under which a real word is far off, and a phrase or one of the response's sort."""
_WORTH_WEIGHING = 0.15
_LONGEST_SOUND, _LONGEST_ANSWER = 32, 70


def is_likely(some: Iterable[Signs], key: Key) -> bool:
    """Whether the words count as the response. Among many forms, one is near by chance."""
    some = (way for way in some if not way[_OWN_ANSWER])
    return _margin(some, "likely") >= math.log(max(len(key.accept) / 2, 1))


def is_possible(some: Iterable[Signs]) -> bool:
    """Whether the words are worth hearing again."""
    return _margin(some, "possible") >= 0


def ways(readings: Sequence[Words], key: Key) -> Iterator[Signs]:
    """The signs for each way in which a right form could have been misheard as these readings."""
    # A rival of the response was meant, whichever accepted form it is like.
    readings = [heard for heard in readings if len(" ".join(heard)) <= _LONGEST_ANSWER]
    ends = (one[-len(key.response) :] if one[3:] else bare(one) for one in readings[:1])
    if any(not knowledge.are_kin(end, key.response) for end in ends):
        # Only scraps may have lost a piece to what looked like padding: "it stands", for dance.
        if knowledge.is_known(bare(readings[0])):
            readings = [one for one in readings if padding.pieces(one)[0] not in padding.OPENERS]
        starts = (
            rest for one in readings[:3] for rest in (one, *padding.after_misheard_opening(one))
        )
        for heard in dict.fromkeys(starts):
            pairs = (pair for form in key.nearest(heard, 2) for pair in _pairs(heard, form, key))
            yield from filter(None, (_signs(*pair, key.question) for pair in dict.fromkeys(pairs)))


def _margin(some: Iterable[Signs], bar: str) -> float:
    scores = (sum(_FITTED[bar][name] * value for name, value in way.items()) for way in some)
    return float(max(scores, default=-math.inf) - _FITTED["bars"][bar])


def _pairs(heard: Words, form: Form, key: Key) -> Iterator[tuple[Words, Words]]:
    """The words, beside each way to say the form that has all of them that matched."""
    spelt = align(heard, form.full, is_person=form.is_person).heard
    whole = [form.words, form.full] * (form.needed == len(form.items))
    parts = [way for way in essentials(form, key.question)[:4] if find(form.full, way) or not whole]
    letters = [tuple(form.words[0])] * (form.written.isupper() and len(form.words) == 1)
    for way in (*whole, *parts, *letters):
        if {*spelt} & {*form.full} - UNSTRESSED <= {*way}:
            yield bare(spelt), bare(way)
            if bare(spelt)[0] not in way:  # An article may be a piece: "a burner", for Gabbana.
                yield from ((spelt, bare(way)), (spelt, way))


def _signs(heard: Words, wanted: Words, question: Question) -> Signs | None:
    """The evidence either way, or nothing if the words cannot be the response misheard."""
    said, meant = _differences(heard, wanted)
    a, b = phonemes(" ".join(said)), phonemes(" ".join(meant))
    length = max(len(a), len(b))
    if not (a and b) or length > _LONGEST_SOUND or distance(a, b) > length * (1 - _WORTH_WEIGHING):
        return None
    is_slight = {*said} <= {*wanted} or {*meant} <= SMALL_WORDS
    if is_slight or _is_meant(said, meant) or _is_meant(heard, wanted):
        return None
    shared, content = {*wanted} - {*meant} - UNSTRESSED, without(said, SMALL_WORDS)
    sound = phonemes(" ".join(bare(said)))
    is_noun = knowledge.is_noun(bare(said)) and len(sound) > 2
    is_real = knowledge.is_known(bare(said)) or dictionary.has(" ".join(bare(said)))
    is_rival = not shared and (knowledge.are_rivals(bare(said), meant) or len(bare(said)) > 1)
    plainness = min(map(dictionary.commonness, meant)) / 4
    return {
        "always": 1,
        "evidence": evidence(a, b) / 5,
        "evidence_per_sound": evidence(a, b) / length,
        "closeness_at_length": (confusability(a, b) - 0.5) * math.sqrt(len(b)),
        "closeness_with_rest": confusability(a, b) * bool(shared),
        "length": math.log(length),
        "other_length": abs(math.log(len(a) / len(b))),
        "rest_heard": bool(shared - question.given),
        "first_name_heard": shared == {wanted[0]} and lexicon.is_given_name(wanted[0]),
        "same_start": sound_alike(a[0], b[0]),
        "same_last_letters": said[-1][-3:] == meant[-1][-3:],
        "more_words": len(said) > len(meant),
        "wordplay": question.is_wordplay,
        "nonsense": any(len(word) > 2 and not dictionary.has(word) for word in content),
        "plain_words": min(map(dictionary.commonness, content)) / 4,
        "plain_response": plainness,
        "noun": bool(is_noun),
        "noun_for_plain_response": bool(is_noun) * plainness,
        "real_word": is_real,
        "evidence_for_real_word": is_real * evidence(a, b) / length,
        _OWN_ANSWER: is_real and confusability(sound, b) < _FAR_OFF[is_rival],
        "real_word_with_another_beat": is_real and beats(sound) != beats(b),
        "real_words": bool(said[1:]) and all(map(dictionary.has, said)) and said == content,
        "inflected": said[-1].endswith(("ed", "ing", "ly")),
        "known_phrase": len(heard) > 1 and knowledge.is_known(heard),
        "name": all(map(dictionary.is_name, content)),
        "full_name": knowledge.is_full_name(heard) and all(map(dictionary.has, heard)),
    }


def _is_meant(said: Words, meant: Words) -> bool:
    """Whether words are plainly another answer: a rival, an opposite, another number or letter."""
    if len(said) == len(meant) == 1 and all(map(lexicon.is_given_name, said + meant)):
        return False
    return (
        (knowledge.are_rivals if said[1:] and meant[1:] else knowledge.are_kin)(said, meant)
        or knowledge.are_opposites("".join(said), "".join(meant))
        or (any(map(values, said)) and (len(said) == 1 or any(map(values, meant))))
        or all(word in CONTRASTS or len(word) == 1 or word == "ay" for word in said + meant)
        or (knowledge.are_units(said) and knowledge.are_units(meant))
    )


def _differences(heard: Words, wanted: Words) -> tuple[Words, Words]:
    while heard and heard[:1] == wanted[:1]:
        heard, wanted = heard[1:], wanted[1:]
    while heard and heard[-1:] == wanted[-1:]:
        heard, wanted = heard[:-1], wanted[:-1]
    both = {*heard} & {*wanted} - UNSTRESSED
    return tuple(w for w in heard if w not in both), tuple(w for w in wanted if w not in both)
