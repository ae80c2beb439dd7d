"""Names: when a response is a person, and how much of the name will do."""

from itertools import takewhile

from hostless.judge.response import Form
from hostless.judge.words import ARTICLES, Words, phrases, vocabulary

TITLES = vocabulary(
    """president king queen prince princess emperor empress pope saint sir dame lord lady doctor
    general admiral captain senator professor mister mrs miss ms czar tsar"""
)
_PARTICLES = vocabulary("van von de da del der di du la le bin al el")
_SHARED_SURNAMES = vocabulary(
    """adams roosevelt bush johnson harrison kennedy clinton bronte jackson williams smith jones
    james marx hepburn manning brown davis wilson barrymore fonda bridges baldwin kardashian"""
)
_NICKNAMES = phrases(
    """abraham abe, albert al, alexander alex, andrew andy, anthony tony, barbara barb,
    benjamin ben, catherine katherine kate cathy, charles charlie chuck, christopher chris,
    daniel dan danny, david dave, donald don, dwight ike, edward ed eddie ted teddy,
    elizabeth liz beth betty, francis frank, franklin frank, frederick fred, gerald jerry,
    henry hank harry, jacqueline jackie, james jim jimmy, jennifer jen jenny, john jack johnny,
    joseph joe, kenneth ken, lawrence larry, leonardo leo, margaret maggie, matthew matt,
    michael mike mick, nicholas nick, peter pete, philip phil, richard dick rick,
    robert bob bobby rob, ronald ron, samuel sam, stephen steven steve, susan sue,
    theodore ted teddy, thomas tom tommy, timothy tim, walter walt, william bill billy will"""
)
_GIVEN_NAMES = frozenset(group[0] for group in _NICKNAMES) | vocabulary(
    """alfred alice anne arthur carl charlotte emily emma ernest george helen isaac jane karl
    louis marie mark martin mary paul sarah"""
)
_PRONOUNS = vocabulary("he she him his her hes shes who whom whose")
_POINTERS = vocabulary("this these which what")
_ROLES = TITLES | vocabulary(
    """man woman person author writer poet novelist playwright painter artist sculptor composer
    singer musician pianist rapper actor actress star director comedian host scientist physicist
    chemist biologist naturalist astronomer mathematician inventor philosopher explorer astronaut
    aviator architect designer founder leader minister ruler player athlete champion nurse
    detective character hero heroine"""
)
_REACH = 4
"""Words after "this" in which the clue says what it wants: "this Dutch landscape painter"."""


def asks_for(clue: Words, kinds: frozenset[str]) -> bool:
    """Whether the clue points at one of these kinds of thing."""
    return any(
        word in _POINTERS and not kinds.isdisjoint(clue[at + 1 : at + 1 + _REACH])
        for at, word in enumerate(clue)
    )


def is_person(form: Form, clue: Words) -> bool:
    parts = form.written.split()
    capitalised = all(part[0].isupper() or part in _PARTICLES for part in parts)
    if not (capitalised and 0 < len(parts) <= 4) or form.full[0] in ARTICLES:
        return False
    if len(form.full) > 1 and form.full[0] in _GIVEN_NAMES:
        return True
    if _POINTERS.isdisjoint(clue):
        return not _PRONOUNS.isdisjoint(clue)
    return asks_for(clue, _ROLES)


def surnames(name: Words) -> list[Words]:
    """The surname without and with its particles: "gogh", "van gogh"."""
    name = name[:-1] if name[-1] == "junior" and len(name) > 1 else name
    if name[-1].isdecimal():
        return []
    start = len(name) - 1
    while start > 0 and name[start - 1] in _PARTICLES:
        start -= 1
    return [name[at:] for at in range(len(name) - 1, start - 1, -1)]


def titles(name: Words) -> frozenset[str]:
    """Those that open the name, which King Lear does and Stephen King does not."""
    return frozenset(takewhile(TITLES.__contains__, name[:-1]))


def is_shared(surname: Words) -> bool:
    return surname[-1] in _SHARED_SURNAMES


def with_given_names(heard: Words, name: Words) -> Words:
    """Turn a nickname into the given name that the response uses."""
    known = {other: name[0] for group in _NICKNAMES if name[0] in group for other in group}
    return tuple(word if word in name else known.get(word, word) for word in heard)
