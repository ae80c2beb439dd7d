"""The sum in a spoken wager.

Each sum, in numbers (sums.py) or by name, counts only if the words around it offer it: "I'll bet
two" does and "I have two kids" does not. A later offer stands unless talk comes between.
"""

import re
from collections.abc import Iterator, Sequence

from hostless.judge.english.lexicon import is_given_name
from hostless.judge.english.words import LONGEST_TEXT, Words, phrase_list, split
from hostless.judge.picks import phrasing
from hostless.judge.picks.phrasing import CORRECTIONS, REQUESTS, STOP, Phrases, can_end, can_start
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes
from hostless.judge.talk import QUIET, Room
from hostless.judge.wagers.sums import with_sums

_NAMES = ("everything", "most", "least", "half", "nothing")
_NAMED = {way: name for name in (*_NAMES, "idioms") for way in phrase_list(f"wager_{name}")}
_LEADING = Phrases("wager_openings", "call_openings", "call_requests", "call_manners")
_TRAILING = Phrases("wager_closings", "call_manners")
_OUT_OF, _LESS = Phrases("wager_out_of"), Phrases("wager_less")
_TAKING_BACK = Phrases("passes", "call_corrections", "call_stop")
_MOST_ALTERNATIVES = 5
_LIKE_A_TRUE_DAILY_DOUBLE = 0.7


def judge_wager(
    said: str,
    *,
    least: int,
    most: int,
    everything: int,
    alternatives: Sequence[str] = (),
    room: Room = QUIET,
) -> int | None:
    """Find the sum that was asked for, allowed or not. None if no sum was, or it is in doubt.

    `alternatives` are the recogniser's other guesses, which count only if `said` holds no sum.
    """
    worth = dict(zip(_NAMES, (everything, most, least, everything // 2, 0), strict=True))
    for text in (said, *alternatives[:_MOST_ALTERNATIVES]):
        heard, echo = phrasing.spoken_words(text if len(text) <= LONGEST_TEXT else "", room)
        words = with_sums(phrasing.without_names(heard[echo:], map(split, room.names)))
        if (sums := list(_sums(words, worth))) or 0 < echo == len(heard):
            return _standing(words, sums)
    return None


def _standing(words: Words, sums: list[tuple[int, int, int]]) -> int | None:
    """The offer that stands when all the sums have been said."""
    offer, in_doubt = None, False
    for at, (start, end, amount) in enumerate(sums):
        before = words[sums[at - 1][1] if at else 0 : start]
        after = words[end : sums[at + 1][0] if sums[at + 1 :] else None]
        joint = _TRAILING.off_start(before)
        if offer is not None and (joint in _LESS or (amount < 0 and not joint)):
            offer -= abs(amount)
        elif offer is not None and words[:start][-2:] == ("half", "of"):
            offer = amount // 2
        elif at and joint in (("or",), (STOP, "or")):
            in_doubt = True
        elif not (at and joint in _OUT_OF) and _is_offered(before, words[start], after):
            corrects = joint in ((), (STOP,)) or REQUESTS.found(before) or CORRECTIONS.found(before)
            offer, in_doubt = amount, (in_doubt or offer not in (None, amount)) and not corrects
        if CORRECTIONS.found(after) and not _TAKING_BACK.off_start(_TRAILING.off_start(after)):
            offer = None
    return None if in_doubt else offer


def _is_offered(before: Words, word: str, after: Words) -> bool:
    talk, rest = _LEADING.off_end(before), _TRAILING.off_start(after)
    lead = before[len(talk) :]
    # A round sum is hardly said except as a wager, unlike "two" or "everything".
    is_round = bool(re.fullmatch(r"\d*50|\d+00", word))
    is_meant = is_round or "mike" in lead or CORRECTIONS.off_end(talk) != talk
    is_last = rest in _OUT_OF or rest in _LESS or (len(rest) == 1 and is_given_name(rest[0]))
    ends = is_last or can_end(after, _TRAILING, firm=is_round and bool(REQUESTS.found(lead)))
    return ends and can_start(talk, lead, firm=is_meant)


def _sums(words: Words, worth: dict[str, int]) -> Iterator[tuple[int, int, int]]:
    """Where each sum starts and ends, and its amount."""
    end = 0
    for at, word in enumerate(words):
        named = max((name for name in _NAMED if words[at : at + len(name)] == name), default=())
        if at < end:
            continue
        if length := _true_daily_double(words[at : at + 4]):
            yield at, (end := at + length), worth["everything"]
        elif named and (end := at + len(named)) and _NAMED[named] in worth:
            yield at, end, worth[_NAMED[named]]
        elif re.fullmatch(r"-?\d+", word):
            yield at, at + 1, int(word)


def _true_daily_double(words: Words) -> int:
    """Count the first words that sound like "true Daily Double". "A Daily Double" is a remark."""
    if words[0] in ("a", "the", "daily", STOP) or (words[0].isdecimal() and words[0] != "2"):
        return 0
    wanted, remark = phonemes("true daily double"), phonemes("a daily double")
    sounds = (phonemes(" ".join(words[:n])) for n in range(2, len(words) + 1))
    fits = ((confusability(sound, wanted), n, sound) for n, sound in enumerate(sounds, 2))
    fit, length, sound = max(fits, default=(0, 0, ""))
    return length if fit >= _LIKE_A_TRUE_DAILY_DOUBLE and fit > confusability(sound, remark) else 0
