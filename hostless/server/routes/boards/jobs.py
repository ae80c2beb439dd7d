"""What is done with an edited board, and the messages that ask for it and report on it."""

from io import BytesIO
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder

from hostless.clues import Quiz
from hostless.errors import Refused
from hostless.library import PackError
from hostless.library.packs.export import pack_text
from hostless.media import MediaStore, media_of
from hostless.media.zips import write_zip
from hostless.server import refusals
from hostless.server.routes.boards.checking import Checked, Problem
from hostless.show.settings import Settings
from hostless.show.state.own_clues import OwnClues

MOST_PROBLEMS = 200
LARGEST_DOWNLOAD = 100_000_000


class _Job(Struct, tag=True):
    data: str
    quiz: bytes
    """As JSON that has not been looked into."""


class Check(_Job):
    settings: Settings
    only_brought: bool


class Tidy(_Job):
    pass


class Write(_Job):
    pass


class Plan(Struct, tag=True):
    """What a match would make of a board."""

    problems: list[Problem]
    values: dict[str, tuple[int | None, ...]]
    """Each column's values by row, under its round and place, as in "0 2"."""
    unplayed: list[dict[str, int]]
    """The columns for which the match has no room."""


class Tidied(Struct, tag=True):
    quiz: Quiz


class Written(Struct, tag=True):
    content: bytes
    content_type: str


class Failure(Struct, tag=True):
    code: str
    message: str


Job: Any = Check | Tidy | Write
Reply: Any = Plan | Tidied | Written | Failure


def do(job: Check | Tidy | Write) -> Plan | Tidied | Written | Failure:
    media = MediaStore(Path(job.data))
    try:
        checked = Checked(refusals.decode(job.quiz, Decoder(Quiz)), media)
        match job:
            case Check():
                return _plan(checked, job)
            case Tidy():
                return Tidied(checked.playable())
            case Write():
                return _written(checked.playable(), media)
    except Refused as refusal:
        return Failure(refusal.code, str(refusal))
    except PackError as error:
        return Failure("malformed", str(error))


def _plan(checked: Checked, job: Check) -> Plan:
    lineup = OwnClues(checked.quiz, only=job.only_brought).lineup(job.settings.rules)
    played = {
        checked.places[place.own]: place.shape.values
        for place in lineup.opening.values()
        if place.own is not None
    }
    return Plan(
        checked.problems[:MOST_PROBLEMS],
        {f"{number} {column}": values for (number, column), values in played.items()},
        [{"round": at[0], "column": at[1]} for at in checked.places if at not in played],
    )


def _written(quiz: Quiz, store: MediaStore) -> Written:
    pack = pack_text(quiz).encode()
    if not (media := media_of(quiz.categories)):
        return Written(pack, "application/toml")
    if sum(store.path(each).stat().st_size for each in media) > LARGEST_DOWNLOAD:
        most = f"{LARGEST_DOWNLOAD / 1e6:g} MB"
        raise Refused("too_large", f"Its pictures and sounds are over the limit of {most}.")
    file = BytesIO()
    write_zip(file, "board.toml", pack, media, store)
    return Written(file.getvalue(), "application/zip")
