"""What is said around a pick or a wager: an echo, names, padding and table talk."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Self

from hostless.judge.english.numbers import is_cardinal
from hostless.judge.english.words import HESITATIONS, Words, find, phrase_list, split, word_list
from hostless.judge.talk import Room, without_echo
from hostless.judge.wagers.sums import is_scale, with_sums


class Phrases(frozenset[Words]):
    """Lists of phrases from the judge's data, to look for among words."""

    def __new__(cls, *names: str) -> Self:
        return super().__new__(cls, phrase_list(*names))

    def found(self, words: Words) -> list[Words]:
        """Those that the words hold, longest first."""
        runs = (words[at : at + n] for n in _LENGTHS for at in range(len(words) - n + 1))
        return [run for run in runs if run in self]

    def off_start(self, words: Words) -> Words:
        return next((self.off_start(words[n:]) for n in _LENGTHS if words[:n] in self), words)

    def off_end(self, words: Words) -> Words:
        return next((self.off_end(words[:-n]) for n in _LENGTHS if words[-n:] in self), words)


STOP = "."
"""Stands among the words where a sentence ended."""
REQUESTS, CORRECTIONS = Phrases("call_requests"), Phrases("call_corrections")
DENIALS = word_list("call_denials")
_LENGTHS = (5, 4, 3, 2, 1)
_FRESH_STARTS, _GOVERNING = Phrases("call_fresh_starts"), Phrases("call_governing")
_ASIDES, _CONTINUING = Phrases("call_asides"), word_list("call_continuing")
_OWN, _SUMS = Phrases("call_requests", "wager_own"), Phrases("wager_everything", "wager_half")
_CHAT = word_list("chat") | word_list("call_chat")
_CALLING = Phrases("call_requests", "call_openings", "call_manners") | {("same",)}
_EVERYDAY = word_list("small") | word_list("pick_talk")
_LONGEST_QUOTED = 300


def spoken_words(said: str, room: Room) -> tuple[Words, int]:
    """The words of a transcript, and how many of the first are an echo of the last line."""
    sentences = re.split(r"(?<=\w\w)[.!?]+\s", re.sub(r"\$|(?<=\w) [Dd]ollars\b", "", said))
    marked = (word for text in sentences for word in (STOP, *split(text)))
    words = tuple(word for word in marked if word not in HESITATIONS)[1:]
    plain = tuple(word for word in words if word != STOP)
    line = split(room.after[-300:])
    # The echo of a long line is looked for from near its end.
    start = min(find(plain, line[-6:-2]), default=0) if line[6:] else 0
    # Mike's "$1,200" may arrive as "twelve hundred".
    ways = {room.after, re.sub(r"\b(\d),?([1-9])00\b", r"\1\2 hundred", room.after)}
    echo = len(plain) - min(len(without_echo(plain[start:], Room(way))) for way in ways)
    priced = re.findall(r"(\w+) (?:dollar|buck)", said.lower())
    while echo and _is_players_own(plain[:echo], plain[echo:], line, plain[echo - 1] in priced):
        echo -= 1
    return words, [at for at, word in enumerate((*words, "")) if word != STOP][echo]


def quotes(said: str, line: str, titles: Iterable[str]) -> bool:
    """Whether a transcript has a line's sum and a word beside it, and adds no sign of a pick.

    "Down to a hundred" quotes "Ann is down to 100". "A hundred" does not, nor does "back to 100",
    nor "Rivers to 100" if Rivers is among the titles.
    """
    heard, written = (_plain_sums(text[:_LONGEST_QUOTED]) for text in (said, line))
    pairs = (pair for pair in pairwise(written) if any(word[-1].isdigit() for word in pair))
    if not any(find(heard, pair) for pair in pairs):
        return False
    named = {_plain_sums(title) for title in titles} - {()}
    telling = {(word,) for phrase in named | _CALLING for word in phrase if word not in _EVERYDAY}
    return not any(find(heard, sign) and not find(written, sign) for sign in named | telling)


def _plain_sums(text: str) -> Words:
    words = with_sums(split(text.replace("$", "")))
    return tuple(word for word in words if word not in ("a", "dollars"))


def _is_players_own(echo: Words, rest: Words, line: Words, is_priced: bool) -> bool:
    """Whether words only sound like an echo: "ten dollars" after "Ben", "all in" after "Al"."""
    is_new = (last := with_sums(echo)[-1]).isdecimal() and last not in with_sums(line)
    is_cut = is_cardinal(echo[-1]) and any(is_scale(one) or one == "fifty" for one in rest[:1])
    is_cut |= bool({*_SUMS.found(echo + rest)} - {*_SUMS.found(echo), *_SUMS.found(rest)})
    is_asked = bool({*_OWN.found(echo + rest)} - {*_OWN.found(line), *_OWN.found(rest)})
    return (is_new and (is_priced or int(last) >= 100)) or is_cut or is_asked


def without_names(words: Words, names: Iterable[Words]) -> Words:
    """Put "Mike", which is padding anywhere, for each name. "The max" is not Max."""
    text = " ".join(words)
    for name in (name for name in names if find(words, name) and not all(map(is_cardinal, name))):
        text = re.sub(rf"(?<!the )(?<!bet )\b{' '.join(name)}\b", "mike", text)
    return tuple(text.split())


def can_start(talk: Words, lead: Words, *, firm: bool = True) -> bool:
    """Whether a call can follow this talk and the padding after it, as it cannot "you lost".

    A call that is not `firm` is everyday words, and must be asked for.
    """
    if not talk or _FRESH_STARTS.off_end(talk) != talk or _FRESH_STARTS.found(lead):
        return True
    is_free = firm and _GOVERNING.off_end(talk) == talk
    return talk[-1] not in DENIALS and bool(is_free or REQUESTS.found(lead))


def can_end(after: Words, padding: Phrases, *, firm: bool = True) -> bool:
    """Whether a call can end before these words, as it cannot before "was hard".

    Unless the call is `firm`, they must plainly be talk, or "300 Spartans" would be a sum.
    """
    talk = padding.off_start(after)
    if not talk or talk[0] == STOP or _ASIDES.found(after[-len(talk) - 1 :][:3]):
        return True
    return talk[0] not in _CONTINUING and (firm or talk[0] in _CHAT)
