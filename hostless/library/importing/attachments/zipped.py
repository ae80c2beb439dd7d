"""A zip that holds one file of clues, and the pictures and sounds that it names.

Nothing is unpacked by its own name, and a reference is only ever compared with the zip's names.
"""

import html
import re
import shutil
import unicodedata
import zlib
from collections import defaultdict
from contextlib import suppress
from itertools import takewhile
from pathlib import PurePosixPath
from typing import IO, Self
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from hostless.errors import Refused
from hostless.library.importing.limits import MAX_MEGABYTES
from hostless.library.importing.reading import Unreadable
from hostless.media.limits import MAX_UNPACKED_MEGABYTES, MOST_ZIPPED_FILES

_DAMAGE = (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error)
_DOCUMENTS = {"[Content_Types].xml", "content.xml"}
"""Names that show a zip to be a workbook, or some other program's document."""
_CLUES = re.compile(r".*\.(csv|tsv|tab|txt|json|jsonl|ndjson|toml|xlsx|xlsm)", re.I)
_ABOUT = re.compile(r"(read.?me|licen[cs]e|credits|attribution)s?\.txt", re.I)
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|~\$)|/$")
_ADDRESS = re.compile(r"(https?|ftp|data):|//", re.I)
_UTF8_FLAG, _PASSWORD_FLAG = 0x800, 0x1


class Zipped:
    def __init__(self, archive: ZipFile, members: dict[ZipInfo, PurePosixPath]) -> None:
        self.archive = archive
        self._paths = members
        self._by_name: dict[str, list[ZipInfo]] = defaultdict(list)
        for member, path in members.items():
            self._by_name[path.name.casefold()].append(member)
        self._clues = self._only_file_of_clues()
        self.name = members[self._clues].name
        """The name of the file of clues."""

    @classmethod
    def open(cls, file: IO[bytes]) -> Self | None:
        """Open a zip. None if it has no file of clues, or is a document, such as a workbook."""
        try:
            archive = ZipFile(file)
        except _DAMAGE:
            return None
        listed = archive.infolist()
        if _DOCUMENTS & set(archive.namelist()):
            return None
        if len(listed) > MOST_ZIPPED_FILES:
            raise Unreadable(f"holds {len(listed):,} files; the limit is {MOST_ZIPPED_FILES:,}")
        # zipfile never unpacks more than a member declares.
        if sum(member.file_size for member in listed) > MAX_UNPACKED_MEGABYTES * 1_000_000:
            raise Unreadable(f"unpacks to over the limit of {MAX_UNPACKED_MEGABYTES:,} MB")
        names = ((member, _name(member)) for member in listed)
        members = {member: _path(name) for member, name in names if not _LITTER.search(name)}
        if not any(_CLUES.fullmatch(path.name) for path in members.values()):
            return None
        return cls(archive, members)

    def unpack_clues(self, to: IO[bytes]) -> int:
        """Unpack the file of clues, and return its size."""
        if self._clues.file_size > MAX_MEGABYTES * 1_000_000:
            raise Unreadable(f"holds a file of clues that is over the limit of {MAX_MEGABYTES} MB")
        unpack(self.archive, self._clues, to)
        return self._clues.file_size

    def find(self, reference: str) -> ZipInfo | None:
        """Find a file by its name in any letter case. Of several, its folders say which."""
        if _ADDRESS.match(reference):
            return None
        for spelling in (reference, html.unescape(reference), unquote(reference)):
            wanted = self._paths[self._clues].parent / _path(spelling.strip())
            if found := self._by_name.get(wanted.name.casefold()):
                fits = {member: _fit(self._paths[member], wanted) for member in found}
                top = max(fits.values())
                best = [member for member in found if fits[member] == top]
                if len({member.CRC for member in best}) > 1:
                    raise Refused("malformed", "The zip has several files of that name.")
                return best[0]
        return None

    def _only_file_of_clues(self) -> ZipInfo:
        found = [each for each, path in self._paths.items() if _CLUES.fullmatch(path.name)]
        found = [each for each in found if not _ABOUT.fullmatch(self._paths[each].name)] or found
        if len(found) > 1:
            first, second = (repr(str(self._paths[each])[-60:]) for each in found[:2])
            raise Unreadable(
                f"holds {len(found):,} files of clues, such as {first} and {second}; "
                "zip each with its own pictures and sounds"
            )
        return found[0]


def unpack(archive: ZipFile, member: ZipInfo, to: IO[bytes]) -> None:
    if member.flag_bits & _PASSWORD_FLAG:
        raise Unreadable("has a password; zip it again without one")
    # zipfile puts no limit on the memory that the other methods take.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable("is packed in an unusual way; zip it again with the usual settings")
    try:
        with archive.open(member) as packed:
            shutil.copyfileobj(packed, to)
    except _DAMAGE:
        raise Unreadable("is damaged; save it or zip it again") from None
    to.seek(0)


def _name(member: ZipInfo) -> str:
    """A member's name. macOS writes UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            return name.encode("cp437").decode()
    return name


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _fit(path: PurePosixPath, wanted: PurePosixPath) -> tuple[int, bool, bool]:
    """How well a path fits: by the folders that it ends in, then as a whole, then by its case."""
    ours, theirs = (str(each).casefold().split("/")[::-1] for each in (path, wanted))
    shared = sum(takewhile(bool, map(str.__eq__, ours, theirs)))
    return shared, ours == theirs, path.name == wanted.name
