"""Contact sheets: many screenshots of one size in a picture."""

from pathlib import Path

from PIL import Image, ImageDraw

_WIDTH, _GAP, _LABEL = 2000, 8, 22


def write_sheets(shots: list[Path], stem: Path) -> None:
    """Write `STEM-1.png` and on, each picture under its name."""
    with Image.open(shots[0]) as first:
        columns, rows = (3, 4) if first.width > first.height else (6, 2)
        width = _WIDTH // columns - _GAP
        height = width * first.height // first.width
    for number, start in enumerate(range(0, len(shots), columns * rows), 1):
        some = shots[start : start + columns * rows]
        sheet = Image.new("RGB", (_WIDTH, -(-len(some) // columns) * (height + _LABEL)), "white")
        for index, shot in enumerate(some):
            x, y = index % columns * (width + _GAP), index // columns * (height + _LABEL)
            ImageDraw.Draw(sheet).text((x, y + 2), shot.stem, "black", font_size=15)
            with Image.open(shot) as picture:
                sheet.paste(picture.resize((width, height)), (x, y + _LABEL))
        sheet.save(f"{stem}-{number}.png", compress_level=1)
