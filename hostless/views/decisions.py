"""What waits for the host's decision: names to approve, and objections that only they see."""

from hostless.protocol.decisions import Applicant, Objector
from hostless.show import Show
from hostless.show.answers import seat_behind
from hostless.show.rulings import record


def applicant(show: Show, applicant_id: str) -> Applicant:
    each = show.applicants[applicant_id]
    returning = each.profile is not None
    return Applicant(applicant_id, each.name, each.profession, each.place, each.online, returning)


def applicants(show: Show) -> list[Applicant]:
    return [applicant(show, applicant_id) for applicant_id in show.applicants]


def objectors(show: Show) -> list[Objector]:
    if not show.settings.host.objections_to_host:
        return []
    attempts = show.ruling.play.attempts if show.ruling else ()
    return [
        Objector(seat_id, writer and seat_behind(attempts, writer))
        for writer, against in record.open_to_objection(show).items()
        for seat_id in against
    ]
