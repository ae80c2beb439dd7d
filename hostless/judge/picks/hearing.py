"""What one transcript of a pick says, before anyone asks whether its cell is open.

A call is a value with a title on one side of it. Whatever else was said must be padding, or talk
that leaves the call standing. Of all the ways to read the words so, the best fit wins.
"""

from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter

from msgspec import Struct

from hostless.judge.english.numbers import is_cardinal
from hostless.judge.english.words import Words, peel
from hostless.judge.picks.phrasing import DENIALS, REQUESTS, STOP, Phrases, can_end, can_start
from hostless.judge.picks.titles import TALK, Title, aloud, fit
from hostless.judge.picks.values import Mention, mentions

PLAIN = 0.85
"""A fit that leaves no doubt."""
_GOOD = 0.75
_COST_OF_TALK = 0.15
_MOST_MENTIONS = _LONGEST_AMID_TALK = 8
_OPENINGS = Phrases("call_openings", "call_requests", "call_manners", "call_stop")
_CLOSINGS = Phrases("pick_closings", "call_requests", "call_manners", "call_stop")
_MANNERS, _NOT_ALONE = Phrases("call_manners"), Phrases("pick_not_alone")
_SAME_COLUMN = Phrases("pick_same")
_merit = attrgetter("merit")
_Cut = tuple[range, Words, float, bool]
"""A stretch that may be the call: its title's words, the fit they need, and whether it stands."""


class Board(Struct, frozen=True):
    titles: Sequence[Title]
    prices: tuple[Sequence[int], Sequence[int]]
    """The rows' values on show, and at face."""
    open_cells: Collection[tuple[int, int]]
    implied: int | None
    """The column of a value that is said alone."""
    amounts: frozenset[int]
    """The values to listen for."""


class Hearing(Struct, frozen=True):
    """One reading of a transcript: a value, each column's fit, and where the call lies."""

    merit: float
    fits: tuple[float, ...]
    value: Mention
    span: range
    stands: bool
    """Whether the talk around it leaves it a call."""

    @property
    def best(self) -> float:
        return max(self.fits)


def hear(words: Words, board: Board) -> Hearing | None:
    """The call in some words. None if they hold no call, or two."""
    values = mentions(words, board.amounts)[-_MOST_MENTIONS:]
    found = (max(_readings(words, one, board), key=_merit, default=None) for one in values)
    calls = [call for call in found if call and call.stands]
    best = max(calls, key=_merit, default=None)
    return None if best and any(_is_rival(call, best) for call in calls) else best


def _is_rival(other: Hearing, best: Hearing) -> bool:
    is_apart = other.value.end <= best.span.start or other.value.start >= best.span.stop
    differs = other.value.amounts != best.value.amounts or best.fits != other.fits
    return is_apart and differs and other.value.is_clear and other.best >= _GOOD


def _readings(words: Words, value: Mention, board: Board) -> Iterator[Hearing]:
    """Each way to read the words around one value that names a column."""
    titles, implied = board.titles, board.implied
    cuts = (*_titles_before(words, value), *_titles_after(words, value))
    for span, name, needed, stands in cuts:
        stages = peel(name, _OPENINGS.found(name), _CLOSINGS.found(name))
        fits = _fits(stages, titles)
        if max(fits) < 1 and any(stage in _SAME_COLUMN for stage in stages):
            fits = tuple(PLAIN * (at == implied) for at in range(len(titles)))
        elif not (stages[-1] or any(fits)) and _stands_alone(words, span, value, titles):
            fits = tuple(_GOOD * (at == implied) for at in range(len(titles)))
        elif max(fits) < needed or _is_conversation(stages, needed, titles):
            continue
        # Between equal titles, the value that was heard best wins.
        merit = max(fits) - _COST_OF_TALK * (len(span) < len(words)) + value.fit / 100
        if any(fits):
            yield Hearing(merit, fits, value, span, stands)
        if merit > 1:
            return


def _titles_before(words: Words, value: Mention) -> Iterator[_Cut]:
    """Read the words as "rivers for 400", first whole and then with talk ahead of the title."""
    before, after = words[: value.start], words[value.end :]
    rest = _CLOSINGS.off_start(after)
    if rest and not (value.is_clear and can_end(after, _MANNERS) and not is_cardinal(after[0])):
        return
    # One odd word after a request is a misheard "please" or "Mike".
    is_talk = len(rest) > (1 if REQUESTS.found(before) else 0)
    stop = value.end if is_talk else len(words)
    is_shaped = before[-1:] == ("for",) or bool(REQUESTS.found(before))
    yield range(stop), before, _needed(value, is_shaped) + _COST_OF_TALK * is_talk, True
    for cut in range(1, value.start)[-_LONGEST_AMID_TALK:] if value.fit or is_shaped else ():
        if talk := _OPENINGS.off_end(before[:cut]):
            lead = before[len(talk) : value.start - len(_OPENINGS.off_start(before[cut:]))]
            stands = can_start(talk, lead, firm=value.fit > 0)
            yield range(cut, stop), before[cut:], _GOOD if value.is_clear else PLAIN, stands


def _titles_after(words: Words, value: Mention) -> Iterator[_Cut]:
    """Read the words as "400 in rivers", first whole and then with talk behind the title."""
    before, after = words[: value.start], words[value.end :]
    talk, is_shaped = _OPENINGS.off_end(before), after[:1] in (("in",), ("and",))
    first = value.start if talk else 0
    # A "100" straight after talk may be the end of a misheard "five hundred".
    is_sure = value.is_clear and not (talk[-1:] == before[-1:] != () and value.amounts == (100,))
    if talk and not (is_sure and is_shaped and can_start(talk, before[len(talk) :])):
        return
    if is_sure or "for" not in before:
        yield range(first, len(words)), after, _GOOD if talk else _needed(value, is_shaped), True
    for cut in range(value.end + 2, len(words))[:_LONGEST_AMID_TALK] if is_sure else ():
        yield range(first, cut), words[value.end : cut], _GOOD, can_end(words[cut:], _MANNERS)


def _needed(value: Mention, is_shaped: bool) -> float:
    """The fit that a title needs, which is less the more a sentence is shaped like a pick."""
    if value.is_clear:
        return 0.4 if is_shaped else 0.5
    return 0.6 if is_shaped and value.fit else _GOOD


def _stands_alone(words: Words, span: range, value: Mention, titles: Sequence[Title]) -> bool:
    """Whether a value with no title is a call, which "back to 300" and "200 to go" are not."""
    before, after = words[span.start : value.start], words[value.end : span.stop]
    talk = words[: span.start] + words[span.stop :]
    if not value.is_clear or set(_MANNERS.off_start(after)) - {STOP}:
        return False
    if REQUESTS.found(before):
        return all(fit(aloud((word,)), title) < _GOOD for word in talk for title in titles)
    return not talk and _NOT_ALONE.off_end(before) == before


def _fits(stages: list[Words], titles: Sequence[Title]) -> tuple[float, ...]:
    """Each column's fit. Padding alone fits a title in full, such as OK GO, or part after "in"."""
    heard = {aloud(stage) for stage in stages} - {()}
    if stages[-1]:
        return tuple(max(fit(words, title) for words in heard) for title in titles)
    parts = {words[1:] for words in heard if words[0] == "in"}
    return tuple(float(bool(heard & {*one.wholes} or parts & {*one.parts})) for one in titles)


def _is_conversation(stages: list[Words], needed: float, titles: Sequence[Title]) -> bool:
    """Whether words of talk, or numbers, that the title lacks are more than a mishearing of it."""
    bare, fits = stages[-1], _fits(stages, titles)
    best, title = max(fits), titles[fits.index(max(fits))]
    odd = {word for word in bare if word in TALK or is_cardinal(word)}
    kept = tuple(word for word in bare if word not in odd or aloud((word,))[0] in title.words)
    if kept == bare or not kept:
        return best < PLAIN and odd.issuperset(bare)
    # A piece of a misheard title helps the fit, or stands where the title has another word.
    without = max(_fits(peel(kept, _OPENINGS.found(kept), _CLOSINGS.found(kept)), titles))
    completes = best >= _GOOD and without < 1 and DENIALS.isdisjoint(odd - {*title.words})
    return not (completes or (best > without and best >= needed + _COST_OF_TALK))
