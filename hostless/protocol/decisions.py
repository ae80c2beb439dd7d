"""What waits for the host's decision, and is shown to nobody else."""

from hostless.protocol.section import Section


class Applicant(Section):
    """Someone who has joined a room that has `settings.approve_names`, and has no seat yet."""

    player: str
    """The id that their seat will have."""
    name: str
    profession: str = ""
    place: str = ""
    online: bool = False
    returning: bool = False
    """They are on the league's roster, so only its organiser can mend the name."""


class Objector(Section):
    """An objection to the latest ruling, in a room that has `settings.objections_to_host`."""

    player: str
    about: str | None = None
    """In a write-in, the player whose ruling it is."""
