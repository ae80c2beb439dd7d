"""The time that one room has lost to the machine or the store, as inputs for its show."""

from collections.abc import Sequence

from hostless.room.batch import Queued
from hostless.room.watchdog import DELAY_MS, OUTAGE_MS
from hostless.show import inputs as i


class LostTime:
    def __init__(self) -> None:
        self._gaps: list[Queued] = []
        self._unsaved_since: float | None = None

    @property
    def store_is_failing(self) -> bool:
        return self._unsaved_since is not None

    def note_gap(self, ms: float, now: float) -> None:
        """Note that the whole server has stood still."""
        self._gaps.append(Queued(i.Stalled(ms) if ms >= OUTAGE_MS else i.Delayed(ms), now))

    def note_slow_commit(self, ms: float, now: float) -> None:
        """Note that a clock was told late. Stopping play for this would only mean more commits."""
        if ms >= DELAY_MS:
            self._gaps.append(Queued(i.Delayed(ms), now))

    def note_failed_commit(self, lost: Sequence[Queued]) -> None:
        if self._unsaved_since is None:
            self._unsaved_since = min(q.arrived - _length(q.input) for q in lost)

    def note_commit(self) -> None:
        self._unsaved_since = None

    def take_gaps(self) -> list[Queued]:
        gaps, self._gaps = self._gaps, []
        return gaps

    def store_outage(self, now: float) -> list[i.Input]:
        """What must come first in a batch, while the store is failing."""
        since = self._unsaved_since
        return [] if since is None else [i.Stalled(now - since, "store")]


def _length(given: i.Input) -> float:
    return given.ms if isinstance(given, i.Stalled | i.Delayed) else 0
