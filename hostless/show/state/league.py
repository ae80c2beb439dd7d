"""What a show knows of its league, and of the people in its seats."""

from msgspec import Struct

from hostless.protocol.messages import ThemeName
from hostless.show.state.form import Form


class InLeague(Struct, frozen=True, omit_defaults=True):
    """The league that a room was opened in. It names nobody, so erasing a person can ignore it."""

    code: str
    name: str
    revision: int | None = None
    """That of the league when `form` was read, if it has been for this match."""
    form: Form = Form()


class Profile(Struct, frozen=True):
    """What a person keeps from one night to the next."""

    person: str
    name: str
    respelling: str = ""
    photo: str | None = None
    theme: ThemeName | None = None
