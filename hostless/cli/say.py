"""`hostless say`."""

import asyncio
import io
import tempfile
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hostless import folders
from hostless.cli.options import DataFolder, ForceFlag
from hostless.cli.output import OutputFile
from hostless.errors import UserError

if TYPE_CHECKING:
    from hostless.speech import Voice

_OUT = Path("line.mp3")


class Speaker(StrEnum):
    MIKE = auto()
    GENE = auto()


def say(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="As it would be written in a clue.")],
    voice: Annotated[Speaker, typer.Option(case_sensitive=False)] = Speaker.MIKE,
    out: Annotated[Path, typer.Option(metavar="FILE", help="An .mp3 or .wav file.")] = _OUT,
    force: ForceFlag = False,
    data: DataFolder = None,
) -> None:
    """Render a line to a sound file, as it would be said in a match."""
    from hostless.room import read_voices

    kind = out.suffix.lower()
    if kind not in (".mp3", ".wav"):
        raise UserError(f"{out}: the file's name must end in .mp3 or .wav")
    output = OutputFile(out, force=force, data=data)
    _, voices = read_voices((data or folders.default_data()) / "voices")
    try:
        words = voices[voice].words(text)
    except ValueError as error:
        raise UserError(f"Cannot say that: {error}.") from None
    mp3, ms = asyncio.run(_record(voices[voice], text))
    with output.open() as file:
        file.write(mp3 if kind == ".mp3" else _as_wav(mp3))
    print(f"{voices[voice].name}: {words}\nSaved {out} ({ms / 1000:.1f} s)")


async def _record(voice: "Voice", text: str) -> tuple[bytes, int]:
    from hostless.speech import Renderer

    # A folder of its own leaves a running server's clips alone. A cast of one cannot borrow.
    with tempfile.TemporaryDirectory() as folder:
        renderer = Renderer({voice.name: voice}, Path(folder))
        try:
            await renderer.start()
            if renderer.notice:
                raise UserError(f"The voice {voice.model} could not be loaded.")
            clip = await renderer.render(voice.name, text)
            if not (clip and (file := renderer.path(clip.name))):
                raise UserError(f"{voice.name} made no sound for that text.")
            return file.read_bytes(), clip.ms
        finally:
            await renderer.close()


def _as_wav(mp3: bytes) -> bytes:
    import soundfile

    wav = io.BytesIO()
    soundfile.write(wav, *soundfile.read(io.BytesIO(mp3)), format="WAV")
    return wav.getvalue()
