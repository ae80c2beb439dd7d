"""The lines that `hostless try readings` reads."""

from pathlib import Path

from msgspec import Struct

from hostless.cli.trying.jsonl import Case
from hostless.room import read_voices


def reading_case(data: Path) -> type[Case]:
    """Mike reads these as he would on a server with this data folder."""
    _, voices = read_voices(data / "voices")

    class ReadingCase(Struct, frozen=True):
        text: str

        def run(self) -> dict[str, str]:
            try:
                return {"spoken": voices["mike"].words(self.text)}
            except ValueError as error:
                return {"spoken": "", "reason": str(error)}

    return ReadingCase
