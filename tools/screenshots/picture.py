"""Remake the picture of a phone beside the television, for the README and the front page."""

import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from PIL import Image, ImageDraw

from hostless import folders

_PICTURE = folders.WEB / "pages/front/picture.webp"
_SIZE = (1200, 520)
_SCALE = 2
"""It is drawn this much too large and then shrunk, which smooths the corners."""
_CASE, _EDGE = "#15161c", "#8b90a8"


def _screenshot(page: str, size: str, moment: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--page", page, "--size", size, "--moment", f"^{moment}$"]
        match = ["--plain", "--game", "rumble", "--players", "6"]
        subprocess.run([sys.executable, "-m", "screenshots", folder, *options, *match], check=True)
        (shot,) = Path(folder).glob(f"{page}-*.png")
        with Image.open(shot) as picture:
            return picture.convert("RGB")


def _draw_device(
    canvas: Image.Image, screen: Image.Image, corner: tuple[int, int], height: int, radius: int
) -> None:
    """Draw a screen of this height, in a case."""
    x, y, height, radius, rim = (n * _SCALE for n in (*corner, height, radius, 9))
    size = (screen.width * height // screen.height, height)
    case = (x - rim, y - rim, x + size[0] + rim, y + height + rim)
    ImageDraw.Draw(canvas).rounded_rectangle(case, radius + rim, _CASE, _EDGE, 2 * _SCALE)
    glass = Image.new("L", size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *size), radius, "white")
    canvas.paste(screen.resize(size, Image.Resampling.LANCZOS), (x, y), glass)


def main() -> None:
    ArgumentParser(prog="./tools/picture", description=__doc__).parse_args()
    canvas = Image.new("RGBA", (_SIZE[0] * _SCALE, _SIZE[1] * _SCALE))
    for stand in ((410, 480, 490, 510), (300, 506, 600, 518)):
        ImageDraw.Draw(canvas).rounded_rectangle([n * _SCALE for n in stand], 8, _EDGE)
    _draw_device(canvas, _screenshot("watch", "1280x720", "race"), (26, 10), 477, 2)
    _draw_device(canvas, _screenshot("buzzer", "360x640", "race-ring"), (920, 48), 460, 22)
    canvas.resize(_SIZE, Image.Resampling.LANCZOS).save(_PICTURE, quality=85, method=6)
    print(f"Wrote {_PICTURE.relative_to(folders.WEB.parent)}")


if __name__ == "__main__":
    main()
