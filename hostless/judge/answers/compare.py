"""Comparing one answer with one form of the response, in steps of which the first to rule wins."""

from hostless.judge.answers import hearing, people
from hostless.judge.answers.attempt import after_misheard_opening
from hostless.judge.answers.extras import harmless_addition
from hostless.judge.answers.omissions import is_harmless_omission, understood
from hostless.judge.answers.overlap import overlap
from hostless.judge.answers.pair import KINDS, Pair, pair_up
from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form
from hostless.judge.english import knowledge, lexicon
from hostless.judge.english.numbers import digits
from hostless.judge.english.words import ARTICLES, SMALL_WORDS, Words, without
from hostless.judge.verdict import Judgement, Verdict

NO_MATCH = Judgement(Verdict.WRONG, "That is not the response.")
_SOUNDS_RIGHT = Judgement(Verdict.CORRECT, "That sounds like the response.")
_MOST_EXTRA_LETTERS = 50
_NOTHING_ALIKE = 0.4


def compare(heard: Words, form: Form, question: Question, *, by_ear: bool) -> Judgement:
    if len(" ".join(heard)) > len(" ".join(form.full)) + _MOST_EXTRA_LETTERS:
        return NO_MATCH
    pair = pair_up(heard, form, question, by_ear=by_ear)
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
    initials = {"".join(word[0] for word in words) for words in spellings}
    if len(name) == 2 and not pair.is_person and knowledge.kind(name) in ("animal", "plant"):
        initials.add(name[0][0] + name[1])
    if letters in initials:
        return Judgement(Verdict.CORRECT, "Those are its initials.")
    return None


def _list(pair: Pair) -> Judgement | None:
    """Rule on a list, whose members may come in any order, and people by either name."""
    if not pair.form.items or pair.overlap.extra:
        return None
    heard, items = without(pair.heard, SMALL_WORDS), pair.form.items
    named = 0
    for item in items:
        others = {word for other in items if other is not item for word in other.words}
        shared = overlap(heard, without(item.words, SMALL_WORDS), by_ear=pair.by_ear)
        needed = {*shared.missing} - KINDS - pair.question.given
        is_person = people.is_person(item, pair.question)
        named += bool({*shared.found} - others - KINDS and (is_person or not needed))
    if named >= pair.form.needed:
        return Judgement(Verdict.CORRECT, "That names all that the clue asks for.")
    return None


def _another_name(pair: Pair) -> Judgement | None:
    # The lexicon ignores word breaks, and so would take 2/3 for 23.
    is_regrouped = digits(pair.heard) and "".join(pair.heard) == "".join(pair.wanted)
    if is_regrouped or pair.question.given.issuperset(pair.heard):
        return None
    if pair.is_person and not pair.overlap.extra:
        is_given_name = pair.heard == pair.wanted[:1]
        if is_given_name and knowledge.is_usual_name(pair.heard, pair.wanted):
            return Judgement(Verdict.CORRECT, "That name is enough by itself.")
        return None
    if knowledge.is_derived(" ".join(pair.heard), " ".join(pair.wanted)):
        return Judgement(Verdict.CORRECT, "That is another form of the same word.")
    ways = {without(pair.form.full, ARTICLES)}
    # A surname alone names all who bear it.
    if not (pair.is_person and pair.overlap.found):
        ways.add(pair.wanted)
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


def _number(pair: Pair) -> Judgement | None:
    """Rule on numbers, which get no allowance: Henry VII is not nearly Henry VIII."""
    said, wanted = digits(pair.heard), digits(pair.form.words)
    if pair.form.written.endswith("0s") and wanted == f"19{''.join(pair.heard)}":
        return Judgement(Verdict.CORRECT, "That is the decade.")
    is_bare_number = all(map(str.isdecimal, pair.wanted)) and not pair.form.items
    if said and wanted and said != wanted and (digits(pair.overlap.extra) or is_bare_number):
        return Judgement(Verdict.WRONG, "The number is different.")
    return None


def _surname(pair: Pair) -> Judgement | None:
    shared = pair.overlap
    if not pair.is_person or (shared.extra and shared.found and not _is_only_an_opening(pair)):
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
            return Judgement(Verdict.CORRECT, reason) if shared.found else _SOUNDS_RIGHT
        if len(shared.found) <= 1:
            return Judgement(Verdict.PROMPT, "Several well-known people have that surname.")
    return None


def _misheard(pair: Pair) -> Judgement | None:
    if pair.form.needed < len(pair.form.items) or _is_spelled_out(pair.form):
        return None
    ways = [pair.wanted, pair.form.full]
    if pair.form.written.isupper() and len(pair.wanted) == 1:
        ways.append(tuple(pair.wanted[0]))
    return _SOUNDS_RIGHT if any(_sounds_as(pair, way) for way in dict.fromkeys(ways)) else None


def _less(pair: Pair) -> Judgement | None:
    telling = {*(pair.overlap.found or pair.heard)} - understood(pair) - SMALL_WORDS
    if pair.overlap.extra or telling.isdisjoint(pair.form.full):
        return None
    if pair.overlap.found and is_harmless_omission(pair):
        return Judgement(Verdict.CORRECT, "The words left out go without saying.")
    return Judgement(Verdict.PROMPT, "That is only part of the response.")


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


def _is_only_an_opening(pair: Pair) -> bool:
    """Whether extra words are a misheard opening: "watt is Darwin". One alone could be a name."""
    extra = pair.overlap.extra
    is_leading = len(extra) > 1 and pair.said[: len(extra)] == extra
    is_name = lexicon.is_given_name(extra[0]) and "is" not in extra
    return (
        is_leading and not is_name and pair.said[len(extra) :] in after_misheard_opening(pair.said)
    )


def _is_spelled_out(form: Form) -> bool:
    return len(form.words) > 3 and all(len(word) == 1 for word in form.words)


def _sounds_as(pair: Pair, name: Words, *, wary: bool = False) -> bool:
    heard, wanted, found = pair.heard, without(name, ARTICLES), pair.overlap.found
    extra, missing = pair.overlap.extra, pair.overlap.missing
    if hearing.are_homophones(heard, wanted) or hearing.are_homophones(pair.said, name):
        return True
    is_only_part = {*heard} < {*pair.form.full} or (
        found and not extra and len(heard) < len(wanted)
    )
    if not pair.by_ear or is_only_part or pair.question.given.issuperset(heard):
        return False
    if hearing.could_be_meant(heard, wanted):
        return False
    if found and extra and missing and hearing.closeness(extra, missing) < _NOTHING_ALIKE:
        return False
    given, wary = understood(pair), wary or pair.question.is_wordplay
    if hearing.misheard(heard, wanted, given, wary=wary):
        return True
    if heard[0] in found or (len(heard) > 1 and knowledge.is_known(heard)):
        return False
    # An article may be a piece of the answer, and the first words may be no piece of it.
    others = [without(rest, ARTICLES) for rest in after_misheard_opening(pair.said)]
    if wanted[0] not in found:
        others.append(pair.said)
    return any(hearing.misheard(other, wanted, given, wary=True) for other in others)


_STEPS = (
    _initials,
    _list,
    _every_word,
    _another_name,
    _more,
    _number,
    _surname,
    _misheard,
    _less,
    _too_general,
    _another_thing,
)
