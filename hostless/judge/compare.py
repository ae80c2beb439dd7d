"""One answer against one form of the response: a few steps, of which the first to rule decides."""

from hostless.judge import hearing, knowledge, people
from hostless.judge.attempt import after_misheard_opening
from hostless.judge.extras import harmless_addition
from hostless.judge.numbers import digits
from hostless.judge.overlap import overlap
from hostless.judge.pair import CONTRASTS, KINDS, Pair, pair_up
from hostless.judge.question import Question
from hostless.judge.response import Form
from hostless.judge.verdict import Judgement, Verdict
from hostless.judge.words import ARTICLES, SMALL_WORDS, Words, without

NO_MATCH = Judgement(Verdict.WRONG, "That is not the response.")
SOUNDS_RIGHT = Judgement(Verdict.CORRECT, "That sounds like the response.")
_PART = Judgement(Verdict.PROMPT, "That is only part of the response.")
_MOST_EXTRA_WORDS = 10


def compare(heard: Words, form: Form, question: Question) -> Judgement:
    if len(heard) > len(form.full) + _MOST_EXTRA_WORDS:
        return NO_MATCH
    pair = pair_up(heard, form, question)
    for step in _STEPS:
        if judgement := step(pair):
            return judgement
    return NO_MATCH


def _initials(pair: Pair) -> Judgement | None:
    letters = "".join(pair.said[pair.said[0] == "the" :])
    name = without(pair.form.words, frozenset(("junior",)))
    spellings = (name, name[name[0] in ARTICLES :], without(name, SMALL_WORDS))
    if len(letters) < 3 or letters in pair.question.given or not pair.form.is_name:
        return None
    if any(letters == "".join(word[0] for word in words) for words in spellings):
        return Judgement(Verdict.CORRECT, "Those are its initials.")
    return None


def _list(pair: Pair) -> Judgement | None:
    """Members may come in any order, and people by either name."""
    if not pair.form.items or pair.overlap.extra:
        return None
    heard, items = without(pair.heard, SMALL_WORDS), pair.form.items
    named = 0
    for item in items:
        others = {word for other in items if other is not item for word in other.words}
        shared = overlap(heard, without(item.words, SMALL_WORDS))
        needed = {*shared.missing} - KINDS - pair.question.given
        is_person = people.is_person(item, pair.question)
        named += bool({*shared.found} - others - KINDS and (is_person or not needed))
    if named >= pair.form.needed:
        return Judgement(Verdict.CORRECT, "That names all that the clue asks for.")
    return None


def _another_name(pair: Pair) -> Judgement | None:
    # A surname is the surname step's to rule on, and the clue's own words earn nothing.
    if pair.question.given.issuperset(pair.heard) or (pair.is_person and not pair.overlap.extra):
        return None
    ways = {pair.wanted, without(pair.form.full, ARTICLES)}
    heard = {pair.heard, pair.said}
    if any(knowledge.are_same(one, way, pair.question.given) for way in ways for one in heard):
        return Judgement(Verdict.CORRECT, "That is another name for the same thing.")
    return None


def _every_word(pair: Pair) -> Judgement | None:
    shared = pair.overlap
    if shared.missing or shared.extra:
        return None
    any_order = pair.form.items or pair.is_person or ("of" in pair.heard) != ("of" in pair.wanted)
    if shared.in_order or any_order or 0 < len(digits(shared.found)) < len("".join(shared.found)):
        return Judgement(Verdict.CORRECT, "That has every word of the response.")
    return Judgement(Verdict.WRONG, "The words are in another order.")


def _more(pair: Pair) -> Judgement | None:
    if not pair.overlap.missing and (reason := harmless_addition(pair)):
        return Judgement(Verdict.CORRECT, reason)
    return None


def _another_number(pair: Pair) -> Judgement | None:
    """Numbers get no allowance: Henry VII is not nearly Henry VIII."""
    said, wanted = digits(pair.heard), digits(pair.form.words)
    is_bare_number = "".join(pair.wanted) == wanted and not pair.form.items
    if said and wanted and said != wanted and (digits(pair.overlap.extra) or is_bare_number):
        return Judgement(Verdict.WRONG, "The number is different.")
    return None


def _surname(pair: Pair) -> Judgement | None:
    shared = pair.overlap
    if not pair.is_person or (shared.extra and shared.found):
        return None
    for surname in people.surnames(pair.form.words):
        if surname[-1] not in shared.found and (
            shared.found or not _sounds_as(pair, surname, wary=True)
        ):
            continue
        if not people.is_shared(pair.form.words, surname[-1]):
            # A surname that the clue gave away cannot be what it asks for.
            if surname[-1] in pair.question.given:
                return None
            reason = "The surname is enough."
            return Judgement(Verdict.CORRECT, reason) if shared.found else SOUNDS_RIGHT
        if len(shared.found) <= 1:
            return Judgement(Verdict.PROMPT, "Several well-known people have that surname.")
    return None


def _misheard(pair: Pair) -> Judgement | None:
    if pair.form.needed < len(pair.form.items) or _is_spelled_out(pair.form):
        return None
    ways = [pair.wanted, pair.form.full]
    if pair.form.written.isupper() and len(pair.wanted) == 1:
        ways.append(tuple(pair.wanted[0]))
    return SOUNDS_RIGHT if any(_sounds_as(pair, way) for way in dict.fromkeys(ways)) else None


def _less(pair: Pair) -> Judgement | None:
    shared = pair.overlap
    understood = KINDS | people.titles(pair.form.words) | pair.question.given
    if shared.extra or understood.issuperset(shared.found):
        return None
    head = pair.form.head
    needed = tuple(
        word
        for word in shared.missing
        if (word in head or pair.form.items or pair.is_person)
        and (word.isdecimal() or word in CONTRASTS or word not in understood)
        and not (pair.is_person and len(word) == 1 and word.isalpha())
    )
    if not shared.in_order:
        return _PART
    names_its_kind = needed == pair.wanted[-1:] and not digits(needed)
    if needed and not (names_its_kind and knowledge.is_kind_of(shared.found, needed)):
        return _PART
    return Judgement(Verdict.CORRECT, "The words left out go without saying.")


def _too_general(pair: Pair) -> Judgement | None:
    is_given = any(hearing.same((a,), (b,)) for a in pair.heard[-1:] for b in pair.question.given)
    if not (is_given or pair.form.is_name) and knowledge.is_kind_of(pair.wanted, pair.heard):
        return Judgement(Verdict.PROMPT, "That is too general.")
    return None


def _another_thing(pair: Pair) -> Judgement | None:
    if not knowledge.are_rivals(pair.heard, pair.wanted):
        return None
    if pair.is_person:
        return Judgement(Verdict.WRONG, "That is someone else.")
    sort = "place" if pair.form.is_name and knowledge.is_place(pair.heard) else "thing"
    return Judgement(Verdict.WRONG, f"That is a different {sort}.")


def _is_spelled_out(form: Form) -> bool:
    return len(form.words) > 3 and all(len(word) == 1 for word in form.words)


def _sounds_as(pair: Pair, wanted: Words, *, wary: bool = False) -> bool:
    heard, shared = pair.heard, pair.overlap
    if hearing.are_homophones(heard, wanted) or hearing.are_homophones(pair.said, wanted):
        return True
    if pair.question.given.issuperset(heard) or hearing.could_be_meant(heard, wanted):
        return False
    if shared.found and not shared.extra and len(heard) < len(wanted):
        return False
    bare = without(wanted, ARTICLES)
    if hearing.misheard(heard, bare, wary=wary):
        return True
    if len(heard) > 1 and knowledge.is_known(heard):
        return False
    # An article, or what sounds like a question form, may be either that or part of the answer.
    others = (pair.said, *after_misheard_opening(pair.said))
    return any(hearing.misheard(other, bare, wary=True) for other in others)


_STEPS = (
    _initials,
    _list,
    _every_word,
    _another_name,
    _more,
    _another_number,
    _surname,
    _misheard,
    _less,
    _too_general,
    _another_thing,
)
