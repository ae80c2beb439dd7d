"""The lines that `hostless try readings` reads."""

from msgspec import Struct

from hostless.speech import spoken


class ReadingCase(Struct, frozen=True):
    text: str

    def run(self) -> dict[str, str]:
        return {"spoken": spoken(self.text)}
