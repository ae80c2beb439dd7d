"""How long a line may take before its worker is given up for hung."""

LINE_SECONDS = 2.0
LETTER_SECONDS = 0.01

_MOST_SLACK = 4.0
_MARGIN = 5.0  # A line may be this many times slower than the slowest of late.
_FORGETTING = 0.9


class Timeout:
    """Generous until the machine has shown that it is quick, and again after any hang.

    One short limit for all would have a slow machine replace its worker for ever.
    """

    def __init__(self) -> None:
        self._slack = _MOST_SLACK

    def seconds(self, letters: float) -> float:
        return self._slack * _least(letters)

    def took(self, letters: float, seconds: float) -> None:
        wanted = max(1, self._slack * _FORGETTING, _MARGIN * seconds / _least(letters))
        self._slack = min(wanted, _MOST_SLACK)

    def ran_out(self) -> None:
        self._slack = _MOST_SLACK


def _least(letters: float) -> float:
    return LINE_SECONDS + LETTER_SECONDS * letters
