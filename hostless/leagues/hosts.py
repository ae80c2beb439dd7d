"""What Mike and Gene are told of a league."""

from collections import Counter

from hostless.leagues.league import League
from hostless.leagues.records import records
from hostless.leagues.results import counting_nights
from hostless.show.state.form import Form

_SPOKEN_OF = ("wins", "correct", "toss_outs")


def form(league: League) -> Form:
    if not (nights := counting_nights(league)):
        return Form()
    names = {person.id: person.name for person in league.people}
    played = {person for night in nights for person in night.results}
    wins = Counter(p for night in nights for p, result in night.results.items() if result.won)
    held = {r.kind: int(r.value) for r in records(nights, names) if r.kind in _SPOKEN_OF}
    latest = nights[-1].night
    winners = tuple(dict.fromkeys(latest.people.get(p, "") for p in latest.ending.winners))
    return Form(
        champions=winners if all(person in names for person in winners) else (),
        newcomers=tuple(person for person in names if person not in played),
        records={str(kind): value for kind, value in held.items()},
        one_win_short=tuple(p for p in wins if p in names and wins[p] + 1 == held["wins"]),
    )
