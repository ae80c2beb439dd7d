"""What a reader of a league is sent: its page, and each person's."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from hostless.errors import Refused
from hostless.leagues.exports import as_text
from hostless.leagues.league import League, Person, Season
from hostless.leagues.records import records
from hostless.leagues.results import ScoredNight, counting_nights, in_order, scored_nights
from hostless.leagues.table import best_nights, rules, table
from hostless.protocol.leagues import (
    HeadToHead,
    LeagueNight,
    LeaguePage,
    LeaguePerson,
    LeagueSeason,
    PersonNight,
    PersonPage,
)


def league_page(league: League, season: str | None = None, origin: str | None = None) -> LeaguePage:
    """The page of a season, by its id, or of the latest. `origin` is for the text's link."""
    shown, names = _season(league, season), _names(league)
    nights = scored_nights(league)
    counting = [night for night in nights if night.counts]
    sizes = Counter(night.season.id for night in counting)
    page = LeaguePage(
        code=league.code,
        name=league.name,
        rate_juniors=league.rate_juniors,
        people=_roster(league.people, counting),
        seasons=[
            LeagueSeason(each.id, each.name, round(each.starts), sizes[each.id], each.best)
            for each in in_order(league.seasons)
        ],
        season=shown.id,
        table=table(shown, [night for night in counting if night.season is shown], names),
        rules=rules(shown),
        nights=[_night(night, names) for night in reversed(nights) if night.season is shown],
        records=records(counting, names),
        text="",
    )
    page.text = as_text(page, origin)
    return page


def person_page(league: League, person: str) -> PersonPage:
    found = [each for each in league.people if each.id == person]
    if not found:
        raise Refused("not_found", "Nobody on this league's roster has that id.")
    nights = [night for night in counting_nights(league) if person in night.results]
    return PersonPage(
        person=_roster(found, nights)[0],
        history=_history(person, nights)[::-1],
        head_to_heads=_head_to_heads(person, nights, _names(league)),
        bests=records(nights, {person: found[0].name}),
    )


def _names(league: League) -> dict[str, str]:
    return {person.id: person.name for person in league.people}


def _season(league: League, wanted: str | None) -> Season:
    for season in reversed(in_order(league.seasons)):
        if not wanted or season.id == wanted:
            return season
    raise Refused("not_found", "This league has no such season.")


def _roster(people: Sequence[Person], nights: Sequence[ScoredNight]) -> list[LeaguePerson]:
    played = Counter(person for night in nights for person in night.results)
    wins = Counter(p for night in nights for p, result in night.results.items() if result.won)
    return [
        LeaguePerson(each.id, each.name, played[each.id], wins[each.id], each.photo)
        for each in sorted(people, key=lambda each: each.name.casefold())
    ]


def _night(scored: ScoredNight, names: Mapping[str, str]) -> LeagueNight:
    night, ending = scored.night, scored.night.ending
    first = [p for p, result in scored.results.items() if result.won and p in names]
    return LeagueNight(
        match=night.match,
        code=night.code,
        game=ending.game,
        ended=round(ending.ended),
        people=len(scored.results),
        winners=first if ending.clues else [],
        void=night.void,
        early=ending.early,
        rated=scored.rated,
    )


def _history(person: str, nights: Sequence[ScoredNight]) -> list[PersonNight]:
    seasons: dict[Season, list[ScoredNight]] = defaultdict(list)
    for scored in nights:
        seasons[scored.season].append(scored)
    history = []
    for season, played in seasons.items():
        best = set(best_nights([each.results[person] for each in played], season))
        for index, scored in enumerate(played):
            night, result = scored.night, scored.results[person]
            history.append(
                PersonNight(
                    match=night.match,
                    code=night.code,
                    game=night.ending.game,
                    ended=round(night.ending.ended),
                    season=season.id,
                    place=result.place,
                    people=len(scored.results),
                    points=result.points,
                    counted=index in best,
                    score=result.finish.score,
                    correct=result.finish.correct,
                )
            )
    return history


def _head_to_heads(
    person: str, nights: Sequence[ScoredNight], names: Mapping[str, str]
) -> list[HeadToHead]:
    met: dict[str, HeadToHead] = {}
    for night in nights:
        own = night.results[person].place
        for other, result in night.results.items():
            if other != person and other in names:
                count = met.setdefault(other, HeadToHead(other, names[other], 0, 0, 0))
                count.ahead += own < result.place
                count.behind += own > result.place
                count.level += own == result.place
    return sorted(met.values(), key=lambda c: (-c.ahead - c.behind - c.level, c.name.casefold()))
