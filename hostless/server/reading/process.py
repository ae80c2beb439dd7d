"""The process that reads whole matches, leagues and the library for a server, at a low priority."""

import gc
import gzip
from contextlib import closing
from functools import lru_cache
from pathlib import Path

import msgspec

from hostless import leagues, views
from hostless.child import Parent
from hostless.errors import Refused, UserError
from hostless.protocol.leagues import Ratings
from hostless.server.reading import questions as q
from hostless.server.reading.questions import Answer, Question
from hostless.show.state.league import InLeague
from hostless.store import Store
from hostless.store.leagues.matches import Decoded

# What the last league read has left, by which the next reading of it is quicker.
_DECODED: Decoded = {}
_RATER = leagues.Rater()


def answer(question: Question) -> Answer:
    try:
        return Answer(gzip.compress(msgspec.json.encode(_read(question)), compresslevel=3))
    except Refused as refusal:
        return Answer(refusal=(refusal.code, str(refusal)))
    except UserError as error:
        return Answer(store_error=str(error))


def _read(question: Question) -> object:
    if isinstance(question, q.AllSuggestions):
        return _suggestions(Path(question.data))
    if isinstance(question, q.CluesOf):
        return _clues(question)
    if isinstance(question, q.LeagueQuestion):
        return _of_a_league(question)
    code, match = question.code, question.match
    facts = Store(Path(question.data)).run_once(lambda store: store.facts(code, match))
    if isinstance(question, q.EndingOf):
        return views.completed_ending(facts)
    if isinstance(question, q.ReportOf):
        report = views.for_report(code, match, facts)
        return views.REPORT_SHEETS[question.sheet](report) if question.sheet else report
    history = views.for_history(facts)
    history.text = views.as_text(views.for_standings(code, match, facts), question.origin)
    return history


def _of_a_league(question: q.LeagueQuestion) -> object:
    which = question.data, question.code, question.revision
    league = _league(*which)
    match question:
        case q.PageOfLeague():
            return leagues.league_page(league, question.season, question.origin)
        case q.RatingsOfLeague():
            return _ratings(*which)
        case q.PersonOfLeague():
            return leagues.person_page(league, question.person)
        case q.CsvOfLeague():
            page = leagues.league_page(league, question.season)
            return leagues.as_csv(page, _ratings(*which))
        case q.LeagueForRoom():
            return _league_for_room(league, question.revision)


@lru_cache(maxsize=1)
def _league(data: str, code: str, revision: int) -> leagues.League:
    """Kept until its revision changes, since a league's page asks several questions of it."""
    return Store(Path(data)).run_once(lambda store: store.league(code, _DECODED))


@lru_cache(maxsize=1)
def _ratings(data: str, code: str, revision: int) -> Ratings:
    return _RATER.ratings(_league(data, code, revision))


def _league_for_room(league: leagues.League, revision: int) -> InLeague:
    return InLeague(league.code, league.name, revision, leagues.form(league))


def _suggestions(data: Path) -> object:
    # Imported here, so that players who wait for their standings do not wait for these too.
    from hostless.library import Library
    from hostless.library.suggestions import suggestions

    with closing(Library(data)) as library:
        return {"suggestions": suggestions(Store(data).run_once(Store.reversed_clues), library)}


def _clues(question: q.CluesOf) -> object:
    from hostless.library.keeping.browsing import browse

    return browse(Path(question.data), question.pack, question.search, question.after)


if __name__ == "__main__":
    server = Parent()
    gc.freeze()  # Or each full collection would search all that has been imported.
    while True:
        server.send(answer(server.receive(Question)))  # type: ignore[arg-type]  # A union
