"""Someone who is waiting for the host to approve their name."""

from msgspec import Struct

from hostless.show.state.league import Profile


class Applicant(Struct, frozen=True, omit_defaults=True):
    name: str
    key_digest: str
    profession: str = ""
    place: str = ""
    profile: Profile | None = None
    """Who they are in the room's league, if they were on its roster already."""
    owns_profile: bool = False
    browser: str = ""
    """The digest by which the league will know their browser, once a new name is let in."""
    online: bool = False
