"""The standings of a finished match, from its record."""

from hostless.views import addresses
from hostless.views.patch import View, section


def for_standings(code: str, match: str, recorded: View) -> View:
    rows = [
        section(**row | {"photo": addresses.photo(code, row["photo"])}) for row in recorded["rows"]
    ]
    return section(code=code, match=match, **recorded) | {"rows": rows}
