"""The part of a picture that its author chose to show."""

from typing import NamedTuple


class Crop(NamedTuple):
    """The share of a picture that is cut off at each side."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def box(self, width: int, height: int) -> tuple[int, int, int, int]:
        """What is left of a picture of this size, which is at least a pixel."""
        x, y = int(self.left * width), int(self.top * height)
        right, bottom = round((1 - self.right) * width), round((1 - self.bottom) * height)
        return x, y, max(right, x + 1), max(bottom, y + 1)


WHOLE = Crop()
