"""One race between seats: which may buzz, which have, and who is ahead."""

from msgspec import Struct

from hostless.games.chance import chance
from hostless.games.needs import Race


class Buzz(Struct, frozen=True):
    ms: float
    arrived: float


class RaceCard(Struct, frozen=True, omit_defaults=True):
    """The presses of one race. It outlives its stage, so that a losing press is still timed."""

    id: int
    field: Race
    barred: tuple[str, ...]
    """Seats that missed this clue or saw its response. Others outside the field are warming up."""
    cue: int | None
    retoss: bool
    arms: float | None = None
    buzzes: dict[str, Buzz] = {}
    locked_until: dict[str, float] = {}
    """When each lockout ends, in milliseconds from the arming."""
    late_ms: dict[str, float] = {}
    winner: str | None = None

    def order(self, seed: str) -> list[str]:
        """The field's presses, best first. Once there is a winner, nothing can pass them."""
        pressed = [seat_id for seat_id in self.field.eligible if seat_id in self.buzzes]
        if len({self.buzzes[seat_id].ms for seat_id in pressed}) < len(pressed):
            chance(seed, "lot", self.id).shuffle(pressed)
        return sorted(pressed, key=self._standing)

    def place(self, seat_id: str, order: list[str]) -> int:
        """Where a press came, or for a warm-up, where it would have."""
        if seat_id in order:
            return order.index(seat_id) + 1
        rank = self.field.rank(seat_id, self.buzzes[seat_id].ms)
        return 1 + sum(self.field.rank(rival, self.buzzes[rival].ms) <= rank for rival in order)

    def _standing(self, seat_id: str) -> tuple[bool, float, float]:
        ms = self.buzzes[seat_id].ms
        return seat_id != self.winner, self.field.rank(seat_id, ms), ms
