"""What people say around a pick: padding, second thoughts and table talk."""

from collections.abc import Iterable, Sequence

from hostless.judge.english.words import Words, find, phrases, vocabulary

MANNERS = """please, mike, mic, might, thanks, thank you, dollars, bucks, points, again, then, now,
    ok, okay, i guess, i think, maybe, this time, sir"""
_REQUESTS = """ill take, i will take, well take, id like, i would like, i want, i wanna, lets,
    let us, lets go, can i, could i, may i, can we, could we, give me, gimme, how about,
    im going, im gonna, ill have, can i have, could i have, may i have, can we have, i choose,
    i pick, i take, please have, please get, make it, make that,
    shall we, were gonna, were going, id love, i would love, ill go, ill try, ill do"""
_OPENINGS = phrases(
    f"""{MANNERS}, {_REQUESTS}, ill, i will, well, we will, take, get, go, do, try, pick, stay,
    stick, back, see, finish, start, move, over, with, to, in, on, from, under, for, and, so, oh,
    yeah, yes, hey, alright, all right, the, category"""
)
_CLOSINGS = phrases(f"{MANNERS}, for, four, 4, at, with, in, a, the, category, column")
_ASKING = phrases(f"{_REQUESTS}, please")
_SAME_COLUMN = phrases("same, same one, same again, same topic, same thing, same place, keep going")
_THAT_COLUMN = phrases("that category, this category, that column, this column")
CORRECTIONS = phrases(
    """no, wait, sorry, actually, i mean, i meant, make that, make it, scratch that, or rather,
    hang on, hold on, never mind, change that to"""
)
_PREPOSITIONS = vocabulary("to on in at from over under back")
_STAGES = 4
"""How many stages of padding may be part of the title, as in "Go West"."""

DENIALS = vocabulary("not dont no never didnt cant wont isnt but except")
TALK = DENIALS | vocabulary(
    """i im ive you youre he hes she shes they we it its that
    thats is was were are did had have has got gets lost lose won why how what whats who if or
    hate love need needs owe owes cost costs took gone goes there theres only just about like
    another nearly almost minus plus down up behind ahead wow ouch me my your his her him them
    should would anything already come wait"""
)


def peel(words: Words) -> list[Words]:
    """The words at each stage of losing their padding; the barest is last."""
    starts = [words]
    while opening := _leading(starts[-1], _OPENINGS):
        starts.append(starts[-1][len(opening) :])
    stages = []
    for stage in starts[-_STAGES:]:
        ends = [stage]
        while closing := next((c for c in _CLOSINGS if stage[-len(c) :] == c), None):
            stage = stage[: -len(closing)]
            ends.append(stage)
        stages += ends[-_STAGES:]
    return stages


def asks(words: Words) -> bool:
    """Whether the words hold a request, such as "I'll take" or "please"."""
    return any(find(words, phrase) for phrase in _ASKING if phrase[0] in words)


def surrounds_a_value(before: Words, after: Words) -> bool:
    """Whether this padding leaves a value as a call, which "back to" and "to go" do not."""
    last = next((word for word in reversed(before) if word != "the"), None)
    thanked = any(word.startswith("thank") for word in before) and last == "for"
    trailing = bool(after) and after[0] in _PREPOSITIONS
    return asks(before + after) or not (last in _PREPOSITIONS or thanked or trailing)


def means_same_column(stages: Sequence[Words]) -> bool:
    return stages[-1] in _SAME_COLUMN or any(stage in _THAT_COLUMN for stage in stages)


def second_thoughts(words: Words, titles: Sequence[Words]) -> tuple[Words, Words] | None:
    """What was said before and after the last correction. The "no" of DR. NO is not one."""
    kept: list[Words] = [()]
    at = 0
    while at < len(words):
        marker = _leading(words[at:], CORRECTIONS)
        if marker and not _in_a_title(words, at, len(marker), titles):
            kept.append(())
            at += len(marker)
        else:
            kept[-1] += (words[at],)
            at += 1
    *before, after = kept
    return (next(filter(None, reversed(before)), ()), after) if before else None


def _in_a_title(words: Words, at: int, length: int, titles: Sequence[Words]) -> bool:
    with_neighbour = (words[max(at - 1, 0) :][: length + 1], words[at:][: length + 1])
    return any(find(title, run) for title in titles for run in with_neighbour)


def _leading(words: Words, choices: Iterable[Words]) -> Words | None:
    return next((choice for choice in choices if words[: len(choice)] == choice), None)
