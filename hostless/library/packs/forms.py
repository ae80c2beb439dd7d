"""A clue's lists of forms, and keeping the owner's when the clue is replaced."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from hostless.clues import Category, Clue
from hostless.library.packs.pack import MAX_FORMS
from hostless.library.packs.source import PackError

LISTS = ("accept", "prompt", "reject")


def moved(clue: Clue, form: str, into: str) -> Clue:
    """The clue with a form on this list, and on no other."""
    folded = form.casefold()
    lists = {n: tuple(f for f in getattr(clue, n) if f.casefold() != folded) for n in LISTS}
    lists[into] += (form,)
    if len(lists[into]) > MAX_FORMS:
        raise PackError(f"That clue has {MAX_FORMS} forms to {into}, which is the limit.")
    return replace(clue, **lists)


def listing(category: Category) -> str:
    """Write down the forms that a file gives, so that any added later are known as the owner's."""
    listed = (clue for clue in category.clues if clue.accept or clue.prompt or clue.reject)
    return "\n".join(line for clue in listed for _, _, line in _forms(clue))


def with_adopted(clue: Clue, earlier: Clue, given: str) -> Clue:
    """The clue with the forms that the owner added to an earlier one, whose file gave `given`."""
    from_file = given.split("\n")
    for into, form, line in _forms(earlier):
        outdated = into != "accept" and form.casefold() == clue.response.casefold()
        if line not in from_file and form not in getattr(clue, into) and not outdated:
            with suppress(PackError):  # The list is full.
                clue = moved(clue, form, into)
    return clue


def _forms(clue: Clue) -> Iterator[tuple[str, str, str]]:
    for into in LISTS:
        for form in getattr(clue, into):
            yield into, form, f"{clue.response}\t{into}\t{form}"
