"""An owner's voices and clues that take no time to say, so that Mike's clocks are soon running."""

import tomllib
from pathlib import Path

PACK = "folder/terse"

_CATEGORIES = 60
_MUST_SAY = {"clue": "{text}", "choice": "{text}", "response": "{response}"}


def install(data: Path, shipped_voices: Path) -> None:
    for folder in ("voices", "clues"):
        (data / folder).mkdir()
    for name in ("mike.toml", "gene.toml"):
        events = tomllib.loads((shipped_voices / name).read_text("utf-8"))["lines"]
        lines = (f'{event} = "{_MUST_SAY.get(event, "So")}"' for event in events)
        (data / "voices" / name).write_text("\n".join(["pace = 2", "[lines]", *lines]), "utf-8")
    pack = ['format = 1\ntitle = "Terse"\ncredit = "Generated"']
    for number in range(_CATEGORIES):
        pack.append(f'[[categories]]\ntitle = "Set {number}"')
        pack += (f'[[categories.clues]]\ntext = "{text}"\nresponse = "gull"' for text in "ABCDE")
    (data / "clues" / "terse.toml").write_text("\n".join(pack), "utf-8")
