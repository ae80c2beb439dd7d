"""What the clients of a run have counted, and what the server spent on it."""

from collections import Counter
from dataclasses import dataclass, field

import psutil

from ..figures import Figures, percentiles


@dataclass
class Tally:
    clues: int = 0
    bytes: int = 0
    """The bytes sent to players."""
    delivery_ms: list[float] = field(default_factory=list)
    standings_ms: list[float] = field(default_factory=list)
    """How long each standings page took to fetch."""
    errors: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.clues += other.clues
        self.bytes += other.bytes
        self.delivery_ms += other.delivery_ms
        self.standings_ms += other.standings_ms
        self.errors += other.errors

    def figures(self, players: int, cpu_seconds: float, rss_mb: float) -> Figures:
        clues = self.clues
        figures: Figures = {
            "clues": clues,
            "errors": self.errors.total(),
            "delivery_ms": percentiles(self.delivery_ms, 50, 99) if self.delivery_ms else None,
            "bytes_per_player_clue": round(self.bytes / players / clues) if clues else None,
            "cpu_ms_per_clue": round(1000 * cpu_seconds / clues, 2) if clues else None,
            "rss_mb": rss_mb,
        }
        if self.standings_ms:
            figures["standings_opened"] = len(self.standings_ms)
            figures["standings_ms"] = percentiles(self.standings_ms, 50, 99)
        if self.errors:
            figures["faults"] = [f"{n} x {why}" for why, n in self.errors.items()]
        return figures


def cpu_seconds(server: psutil.Process) -> float:
    """The processor time of all the server's threads, and none of its workers."""
    times = server.cpu_times()
    return times.user + times.system


def megabytes(server: psutil.Process) -> float:
    return round(server.memory_info().rss / 1e6, 1)
