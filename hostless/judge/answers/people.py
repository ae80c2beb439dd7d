"""Names: when a response is a person, and who else could bear the name."""

from functools import lru_cache
from itertools import takewhile

from msgspec.structs import replace

from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form
from hostless.judge.english import dictionary, knowledge, lexicon
from hostless.judge.english.words import SMALL_WORDS, Words, split, word_list

TITLES = word_list("titles")
KINDS = word_list("kinds")
PARTICLES = word_list("particles")
_SHARED_SURNAMES = word_list("shared_surnames")
_NAMED_AFTER_PEOPLE = frozenset(("communication", "place", "group", "artifact"))


def identified(form: Form, question: Question) -> Form:
    """The form and its members, each marked as a person or not."""
    items = tuple(identified(item, question) for item in form.items)
    return replace(form, items=items, is_person=_is_person(form, question))


def _is_person(form: Form, question: Question) -> bool:
    name, wants_person = form.full, "person" in question.kinds
    if form.items or len(form.words) > 4 or not SMALL_WORDS.isdisjoint((name[0], *form.words)):
        return False
    known_as = lexicon.name_kinds(name)
    if len(name) > 1 and known_as:
        return known_as == {"person"} or "person" in known_as & question.kinds
    is_named = name[0] in TITLES or lexicon.is_given_name(name[0])
    parts = form.written.replace('"', "").split()
    if not all(part[0].isupper() or part in PARTICLES for part in parts):
        is_odd = any(dictionary.is_name(word) or not dictionary.has(word) for word in name)
        is_lower_case_name = form.written.islower() and len(name) > 1 and (is_named or is_odd)
        return is_lower_case_name and wants_person and not knowledge.is_known(name)
    if name[0] in KINDS:
        return False
    if wants_person:
        return len(name) == 1 or knowledge.kind(name) in ("", "person")
    if not question.kinds.isdisjoint(_NAMED_AFTER_PEOPLE) or len(name) == 1:
        return known_as == {"person"}
    return is_named and not knowledge.is_known(name)


def titles(name: Words) -> Words:
    """The titles that open a name, as in King Lear but not in Stephen King."""
    return tuple(takewhile(TITLES.__contains__, name[:-1]))


@lru_cache(maxsize=256)
def is_shared(name: Words) -> bool:
    """Whether someone else of that surname is known for the same calling."""
    bearers = lexicon.bearers(name[-1])
    own = [
        one for one in bearers if any({w for w in name if w[1:]} <= {*split(n)} for n in one.names)
    ]
    callings = {parent for one in own[:1] for parent in one.parents}
    rivals = sum(not callings.isdisjoint(one.parents) for one in bearers)
    # In a story, the surname belongs to the best known: Holmes is Sherlock.
    is_hero = own[:1] == [*bearers[:1]] and any("character" in one.gloss for one in own)
    return (rivals > 1 and not is_hero) or name[-1] in _SHARED_SURNAMES


def is_namesake(heard: Words, name: Words, question: Question) -> bool:
    """Whether a fuller name is another person's, or one whom the clue fits less than another."""
    bearers = lexicon.bearers(name[-1])
    named = [one for one in bearers if {*heard} - TITLES <= {*split(" ".join(one.names))}]
    if len(name) - len(titles(name)) > 1:
        given = {*heard[:-1]} - TITLES
        has_them = [one for one in bearers if given & {*split(" ".join(one.names))}]
        return knowledge.differ_usually(heard, name) or len(has_them) > 1

    def fit(one: lexicon.Thing) -> int:
        return len(knowledge.telling_words(one) & (question.given | {*name[:-1]}))

    return bool(named) and max(map(fit, named)) == 0 < max(map(fit, bearers))
