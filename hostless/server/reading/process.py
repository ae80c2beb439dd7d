"""The process that reads whole matches and the whole library for a server, at a low priority."""

import gzip
from contextlib import closing
from pathlib import Path

import msgspec

from hostless import views
from hostless.child import Parent
from hostless.errors import Refused, UserError
from hostless.server.reading.questions import AllSuggestions, Answer, CluesOf, EndingOf, Question
from hostless.store import Store


def answer(question: Question) -> Answer:
    try:
        return Answer(gzip.compress(msgspec.json.encode(_read(question)), compresslevel=3))
    except Refused as refusal:
        return Answer(refusal=(refusal.code, str(refusal)))
    except UserError as error:
        return Answer(store_error=str(error))


def _read(question: Question) -> object:
    if isinstance(question, AllSuggestions):
        return _suggestions(Path(question.data))
    if isinstance(question, CluesOf):
        return _clues(question)
    code, match = question.code, question.match
    facts = Store(Path(question.data)).run_once(lambda store: store.facts(code, match))
    if isinstance(question, EndingOf):
        return views.completed_ending(facts)
    history = views.for_history(facts)
    history.text = views.as_text(views.for_standings(code, match, facts), question.origin)
    return history


def _suggestions(data: Path) -> object:
    # Imported here, so that players who wait for their standings do not wait for these too.
    from hostless.library import Library
    from hostless.library.suggestions import suggestions

    with closing(Library(data)) as library:
        return {"suggestions": suggestions(Store(data).run_once(Store.reversed_clues), library)}


def _clues(question: CluesOf) -> object:
    from hostless.library.keeping.browsing import browse

    return browse(Path(question.data), question.pack, question.search, question.after)


if __name__ == "__main__":
    server = Parent()
    while True:
        server.send(answer(server.receive(Question)))  # type: ignore[arg-type]  # A union
