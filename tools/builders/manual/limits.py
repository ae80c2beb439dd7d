"""The reference page for limits. Each number is read from the constant that enforces it."""

from collections.abc import Iterator

import msgspec

from hostless import sharing
from hostless.cli.serve import MOST_STORED_MB
from hostless.cli.trying import jsonl
from hostless.games.settings import MOST_SEATS_IN_TEAMS
from hostless.library import quiz
from hostless.library.importing import limits as importing
from hostless.library.importing.formats import workbook
from hostless.library.keeping import versions
from hostless.library.packs import pack, source
from hostless.media import limits as media
from hostless.media.pictures import PORTRAIT_SIDE
from hostless.protocol import messages
from hostless.protocol.messages import MOST_SEATS_ON_A_DEVICE
from hostless.room import rooms, voices
from hostless.server import limits, policy, refusals
from hostless.server.limits.rates import MOST_REMEMBERED, Rate
from hostless.server.reading import reader
from hostless.server.routes import estimate, photos, writing
from hostless.server.routes.boards.found import MOST_SKIPPED
from hostless.server.routes.boards.jobs import LARGEST_DOWNLOAD
from hostless.server.routes.boards.routes import LARGEST_BOARD
from hostless.server.routes.media.routes import UPLOADS
from hostless.server.routes.uploads import jobs
from hostless.server.routes.uploads.routes import ANYONE, OWNER
from hostless.show.board import dealing
from hostless.show.seats import approval, names, seat_requests, seating
from hostless.show.state import deck
from hostless.speech import budget, cache, pieces, values
from hostless.speech.reading import pronunciations
from hostless.store.leagues import matches, organising, roster

from .markdown import number, page, table

_Rows = dict[str, str | float | Rate]


def build() -> str:
    return page(
        "# Limits",
        'A limit such as "10, then 2 a minute" is an allowance of 10 that grows back at that rate.'
        " An address is one IPv4 address or an IPv6 /64, and its limits leave room for two"
        " classes of 48. They stop one address from spoiling the server for others, but not a"
        " flood from many. [Settings](settings.md) gives the number of players in each game.",
        *_section("The server", _server()),
        *_section("An address", _address()),
        *_section("A room", _room()),
        *_section("A seat", _seat()),
        *_section("A league", _league()),
        *_section("A connection", _connection()),
        *_section("Packs", _packs()),
        *_section("Imports", _imports()),
        *_section("Uploads", _uploads()),
        *_section("Pictures and sounds", _media()),
        *_section("Other files", _other_files()),
    )


def _server() -> _Rows:
    return {
        "Rooms in use. An empty one gives up its place until someone returns.": rooms.MOST_ROOMS,
        "Connected pages": limits.SESSIONS.in_all,
        "TCP connections, if the system allows that many files": limits.TCP_CONNECTIONS.in_all,
        "Photos arriving at once": limits.ARRIVING_PHOTOS.in_all,
        "The size of those photos together": _size(photos._MOST_WAITING),
        "Different matches' histories waiting to be read": reader.LONGEST_QUEUE,
        "Histories kept in memory, compressed": _size(reader.MOST_KEPT_BYTES),
        "Estimates waiting": estimate._LONGEST_QUEUE,
        "Stored matches and photos, unless `--most-stored` is given. Past it, new rooms and photos"
        " are refused, and open rooms play on. Only lobbies that have been idle for a day are"
        " deleted, the empty ones first.": f"{MOST_STORED_MB:,} MB",
        "The clip cache, which drops the longest unused": _size(cache.MOST_BYTES),
        "Memory for the voices, with two models of the shipped size": f"{budget.MOST_MB} MB",
        "Characters in a spoken line, with its numbers in words. A longer one is a"
        " caption.": values.MOST_LETTERS,
        "Phonemes in a spoken line, and fewer at a slow pace": pieces.LONGEST_LINE,
        "Addresses or seats remembered for each allowance, until a restart": MOST_REMEMBERED,
        "Characters in the passphrase": policy._LONGEST_PASSPHRASE,
    }


def _address() -> _Rows:
    return {
        "Wrong codes and keys. Past this, every room's code is refused, except to those who hold"
        " one of the room's keys.": limits.WRONG_GUESSES,
        "Wrong passphrases. Past this, the right one waits too.": limits.WRONG_PASSPHRASES,
        "New rooms": limits.NEW_ROOMS,
        "New leagues": limits.NEW_LEAGUES,
        "Readings of leagues' tables, ratings and people": limits.LEAGUE_READS,
        "Changes to leagues": limits.LEAGUE_CHANGES,
        "People removed from leagues": limits.REMOVALS,
        "Rooms that it is connected to": limits.ROOMS_IN_USE.each,
        "Connected pages": limits.SESSIONS.each,
        "TCP connections": limits.TCP_CONNECTIONS.each,
        "Players joining": limits.JOINS,
        "Photos": limits.PHOTOS,
        "Photos arriving at once": limits.ARRIVING_PHOTOS.each,
        "Sound checks": limits.GREETINGS,
        "Pieces of the recogniser": limits.RECOGNISER_PIECES,
        "Estimates": limits.ESTIMATES,
        "Files of clues, and boards opened, brought or downloaded": limits.FILES,
        "Checks of a board that is being edited": limits.BOARD_CHECKS,
        "Boards being read at once": limits.BOARDS_IN_HAND.each,
        "Standings and QR codes": limits.RECORDS,
        "Requests, apart from pages and clips; and as many again for new sockets": limits.REQUESTS,
    }


def _room() -> _Rows:
    return {
        "Seats on one device": MOST_SEATS_ON_A_DEVICE,
        "Seats, with teams": MOST_SEATS_IN_TEAMS,
        "Seats given out in its life, removed ones included": seating.MOST_SEATS_GIVEN,
        "Names waiting for the host's approval": approval.MOST_WAITING,
        "Watch screens": limits.WATCHERS.each,
        "The room's own screens": limits.SCREENS.each,
        "Consoles": limits.CONSOLES.each,
        "Categories struck": dealing._MOST_STRUCK,
        "Categories that it remembers having played": deck._MOST_REMEMBERED,
        "Days that its code, a lobby or a match that a console paused is kept after its last"
        " use": rooms._CODE_KEPT_MS / 86_400_000,
        "Hours after the end that its code works without a key": rooms._OPEN_AFTER_THE_END_MS
        / 3_600_000,
    }


def _seat() -> _Rows:
    return {
        "Open pages": limits.TABS.each,
        "Characters in a name, or a team's": names.LONGEST_NAME,
        "Characters in a respelling, profession or place": seating.LONGEST_DETAIL,
        "Characters in an answer": _longest(messages.Words),
        "Characters in an answer from the bench": _longest(messages.BenchWords),
        "Respellings, and names for its team": limits.RESPELLINGS,
        "Requests for it from another device, from one address": limits.SEAT_REQUESTS,
        "Such requests open at once": seat_requests.MOST_FOR_A_SEAT,
        "Seconds that one stays open": seat_requests.OPEN_SECONDS,
        "Seconds that one waits for the seat to go offline": seat_requests.HEARTBEAT_SECONDS,
        "Sound checks": limits.SEAT_GREETINGS,
        "Photos": limits.SEAT_PHOTOS,
        "A photo's size": _size(photos.LARGEST_UPLOAD),
        "Seconds for a photo to arrive": limits.PHOTO_SECONDS,
        "Pixels on a side of a photo": media.LONGEST_SIDE,
        "Pixels in a JPEG photo": media.MOST_PIXELS,
        "Samples in a progressive JPEG, which has from 1 to 4 a pixel": media.MOST_SAMPLES,
        "Pixels in any other photo": media.MOST_DECODED,
        "Pixels on each side of the photo that is kept, without its metadata": PORTRAIT_SIDE,
    }


def _league() -> _Rows:
    return {
        "Letters in its code": rooms.LEAGUE_CODE_LENGTH,
        "Characters in its name, or a season's": organising.LONGEST_TITLE,
        "People on its roster": roster.MOST_PEOPLE,
        "Finished matches, past which no room opens in it and none is added": matches.MOST_MATCHES,
        "Seasons": organising.MOST_SEASONS,
        "Browsers remembered for having tapped one name": roster.MOST_TAPPING_BROWSERS,
    }


def _connection() -> _Rows:
    return {
        "A message. A larger one, or a binary one, closes it.": _size(limits.LARGEST_PACKET),
        "Messages": limits.MESSAGES,
        "Messages before it is closed, refused ones included": limits.FLOOD,
        "Messages before it joins a room": limits.BEFORE_JOINING,
        "Seconds to join a room": limits.JOIN_SECONDS,
        "Packets in one POST, when polling": limits.FLOOD.burst,
        "Requests at once, when polling": limits.REQUESTS_A_SESSION,
        "Seconds for a request's headers, or of silence between requests": limits.IDLE_SECONDS,
        "A JSON body": _size(refusals._LARGEST_BODY),
        "A JSON body with one of the owner's categories": _size(writing._LARGEST_BODY),
        "Seconds for a JSON body to arrive": refusals._BODY_SECONDS,
    }


def _packs() -> _Rows:
    return {
        "A file in the `clues` folder": f"{source.MAX_MEGABYTES} MB",
        "Characters in a line of it": source.MAX_LINE,
        "Characters in a title": pack.MAX_TITLE,
        "Characters in a credit": pack.MAX_CREDIT,
        "Characters in a note": pack.MAX_NOTE,
        "Characters in a clue": pack.MAX_CLUE,
        "Characters in a response, another form of it, or a respelling": pack.MAX_RESPONSE,
        "Forms in an `accept`, `prompt` or `reject` list": pack.MAX_FORMS,
        "Respellings": pack.MAX_RESPELLINGS,
        "Choices in a clue": pack.MAX_CHOICES,
        "A clue's value": pack.MAX_VALUE,
        "Characters in a show's number": pack.MAX_SHOW,
    }


def _imports() -> _Rows:
    return {
        "A file": f"{importing.MAX_MEGABYTES} MB",
        "Rows": importing.MAX_ROWS,
        "Changes that are listed when a file replaces a pack": versions.CHANGES_KEPT,
        "Rows of boards": importing.MAX_GRID_ROWS,
        "Categories in a file that is played as it is": quiz.MAX_CATEGORIES,
        "Rows of JSON that is saved by column or by question": importing.MAX_ROWS_BY_COLUMN,
        "Columns that are read": importing.MAX_COLUMNS,
        "Characters in a line, cell or JSON value": importing.MAX_LINE,
        "Levels of nesting in JSON": importing.MAX_NESTING,
        "Sheets in a spreadsheet": importing.MAX_SHEETS,
        "A spreadsheet, unpacked": f"{importing.MAX_UNPACKED_MEGABYTES} MB",
        "A part of a spreadsheet, unless it is cells or a picture and unpacks to at most"
        f" {workbook._MAX_PACKING} times its size": f"{workbook._MAX_PART_MEGABYTES} MB",
    }


def _uploads() -> _Rows:
    rows: _Rows = {"Categories and finals kept, by lot, of a brought file": jobs.MOST_BROUGHT}
    for whose, each in (("a host's", ANYONE), ("the owner's", OWNER)):
        rows |= {
            f"The size of {whose} file of clues": f"{number(each.largest / 1_000_000)} MB",
            f"Seconds for {whose} file to arrive": each.sending_seconds,
            f"Seconds for {whose} file to be read": each.reading_seconds,
            f"Files in hand at once, in {whose} queue": each.queue,
        }
    return rows | {
        "The size of a host's zip or workbook": f"{number(ANYONE.largest_zip / 1_000_000)} MB",
        "An edited board, as JSON": _size(LARGEST_BOARD),
        "Pictures and sounds in its download": f"{number(LARGEST_DOWNLOAD / 1_000_000)} MB",
        "Edited boards in hand at once": limits.BOARDS_IN_HAND.in_all,
        "Skipped clues that a preview lists": MOST_SKIPPED,
    }


def _media() -> _Rows:
    return {
        "A clue's picture or sound. A picture may have as many pixels as a photo.": (
            f"{media.MAX_MEGABYTES} MB"
        ),
        "Pixels on the longer side of the picture that is kept": media.KEPT_SIDE,
        "The size of that picture": f"{media.KEPT_PICTURE_BYTES // 1000} KB",
        "Seconds in a sound": media.LONGEST_SECONDS,
        "Channels in a sound": media.MOST_CHANNELS,
        "Samples a second in a sound": f"{media.SAMPLE_RATES[0]:,} to {media.SAMPLE_RATES[-1]:,}",
        "Seconds for one to arrive": UPLOADS.sending_seconds,
        "Pictures and sounds sent one by one from an address": limits.MEDIA,
        "Those arriving at once from an address": limits.ARRIVING_MEDIA.each,
        "Those in hand at once": UPLOADS.queue,
        "Files in a zip": media.MOST_ZIPPED_FILES,
        "What is unpacked from a zip": f"{media.MAX_UNPACKED_MEGABYTES:,} MB",
        "What an address may add in a day without the owner key, as it is kept": (
            f"{media.GUEST_MEGABYTES_A_DAY} MB"
        ),
        "The `media` folder, past which only the owner can add to it": (
            f"{media.FULL_FOR_GUESTS_MEGABYTES:,} MB"
        ),
        "Days that a file is kept after its last use, if only a draft has it": media.DRAFT_DAYS,
        "The fewest days that it is kept after its pack is removed": media.GRACE_DAYS,
    }


def _other_files() -> _Rows:
    return {
        "Characters in a voice's name": _longest(voices._File.__annotations__["name"]),
        "Lines for one event in a voice file": voices._MOST_LINES,
        "Characters in such a line": voices._LONGEST_LINE,
        "A `pronunciations.toml`": _size(pronunciations._LARGEST_FILE),
        "Words in a name there": pronunciations._MOST_WORDS,
        "Characters in an entry there": pronunciations._LONGEST_ENTRY,
        "A file for `hostless try`": _size(jsonl._LARGEST_FILE),
        "Characters in the standings, or a league's table, as text": sharing.LONGEST_TEXT,
    }


def _section(title: str, rows: _Rows) -> Iterator[str]:
    yield f"## {title}"
    yield table(("What", "Limit"), ((what, _shown(limit)) for what, limit in rows.items()))


def _shown(limit: str | float | Rate) -> str:
    if isinstance(limit, Rate):
        return f"{limit.burst:,}, then {number(limit.a_minute)} a minute"
    return limit if isinstance(limit, str) else number(limit)


def _size(size: int) -> str:
    return f"{number(size / 2**20)} MB" if size >= 2**20 else f"{number(size / 2**10)} KB"


def _longest(text_type: object) -> int:
    schema = msgspec.json.schema(text_type)
    return int(schema.get("anyOf", [schema])[0]["maxLength"])
