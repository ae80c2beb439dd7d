"""Giving each clue the picture or sound that it refers to, if that came with its file."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from hostless.clues import Category, Clue, Media
from hostless.errors import Refused
from hostless.library.importing.attachments.zipped import Zipped, unpack
from hostless.library.importing.reading import Entry, Heading, Skipped, Unreadable
from hostless.media import MediaStore
from hostless.media.crop import WHOLE, Crop
from hostless.media.encoding import reencode
from hostless.media.limits import MAX_MEGABYTES
from hostless.media.names import media_for
from hostless.structs import replace

_FAULTS_OF_ONE_FILE = ("malformed", "too_large")


class Source(NamedTuple):
    archive: ZipFile
    member: ZipInfo
    crop: Crop = WHOLE


class Attachments:
    """What came with one file. Without a store, each is checked and then thrown away."""

    def __init__(self, store: MediaStore | None, zipped: Zipped | None) -> None:
        self._store, self._zipped = store, zipped
        self._placed: dict[str, Source | None] = {}
        self._unclaimed: dict[str, str] = {}
        self._outcomes: dict[Source, Media | Refused] = {}

    def place(self, where: str, source: Source | None) -> str:
        """Note a workbook's picture, and give the tag that stands for it in its cell's text."""
        reference = f"workbook/picture-{len(self._placed) + 1}.png"
        self._placed[reference], self._unclaimed[reference] = source, where
        return f'<img src="{reference}">'

    def unclaimed(self) -> Iterator[Skipped]:
        """The workbook's pictures that no entry took, once all have been attached."""
        for where in self._unclaimed.values():
            yield Skipped(where, "its picture is no clue's, or its clue has one already")

    def to_entries(self, entries: Iterable[Entry | Skipped]) -> Iterator[Entry | Skipped]:
        for entry in entries:
            if isinstance(entry, Entry) and entry.media:
                self._attach(entry)
            yield entry

    def to_packs(
        self, items: Iterable[tuple[Heading, Category]]
    ) -> Iterator[tuple[Heading, Category]]:
        """Give a pack's clues their media under this server's names, or mark them."""
        for heading, category in items:
            if any(clue.media for clue in category.clues):
                category = replace(category, clues=tuple(map(self._with_media, category.clues)))
            yield heading, category

    def _attach(self, entry: Entry) -> None:
        """Turn an entry's reference into a stored name, or say that it lacks its file."""
        is_placed = self._unclaimed.pop(entry.media, None) is not None
        what = "picture" if is_placed else f"file {entry.media[-60:]!r}"
        try:
            media = None if entry.flaw else self._find(entry.media)
        except Refused as refusal:
            media, entry.flaw = None, f"its {what} cannot be used. {refusal}".removesuffix(".")
        entry.lacks_media = media is None
        # A reference still tells its clue from another, but must not pass for a stored name.
        entry.media = media.name if media else f"lacking {entry.media}"
        if not (media or entry.text or entry.flaw):
            entry.flaw = f"it is only its {what}, which did not come with it"

    def _with_media(self, clue: Clue) -> Clue:
        if clue.media is None:
            return clue
        try:
            media = self._find(clue.media.name)
        except Refused:
            media = None
        return replace(clue, media=media, lacks_media=media is None)

    def _find(self, reference: str) -> Media | None:
        source = self._placed.get(reference)
        if not source and self._zipped and (member := self._zipped.find(reference)):
            source = Source(self._zipped.archive, member)
        if source is None:
            return self._store.get(reference) if self._store else None
        if source not in self._outcomes:
            try:
                self._outcomes[source] = self._keep(reference, source)
            except Refused as refusal:
                if refusal.code not in _FAULTS_OF_ONE_FILE:
                    raise Unreadable(f"has a picture or a sound. {refusal}") from None
                self._outcomes[source] = Refused(refusal.code, str(refusal))
        if isinstance(outcome := self._outcomes[source], Refused):
            raise outcome
        return outcome

    def _keep(self, reference: str, source: Source) -> Media:
        if source.member.file_size > MAX_MEGABYTES * 1_000_000:
            raise Refused("too_large", f"It is over the limit of {MAX_MEGABYTES} MB.")
        unpack(source.archive, source.member, upload := BytesIO())
        if self._store is None:
            content, ms = reencode(upload, source.crop)
            return media_for(blake2b(content, digest_size=16).hexdigest(), ms)
        # What this server exported comes back as it is, with no second encoding.
        own = self._store.get(reference)
        if own and self._store.path(own).read_bytes() == upload.getvalue():
            return own
        return self._store.add(upload, source.crop)
