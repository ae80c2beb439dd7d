"""The Rumble's numbers. Arcade and Tournament are two sets of them."""

from typing import Annotated

from msgspec import Struct

from hostless.rules.setting import setting


class RumbleSettings(Struct, frozen=True):
    target_minutes: Annotated[
        int,
        setting("Length", "Minutes to aim for, which sets an automatic entry interval.", 5, 180),
    ] = 30
    entry_interval: (
        Annotated[int, setting("Entry interval", "Clues between entrances.", 1, 100)] | None
    ) = None
    stake: Annotated[int, setting("Stake", "What each player walks in with.", 100, 100_000)] = 3000
    ceiling: (
        Annotated[int, setting("Ceiling", "The highest score allowed.", 100, 1_000_000)] | None
    ) = None
    ceiling_fall: Annotated[
        int, setting("Ceiling fall", "What the ceiling drops each clue in the endgame.", 0, 10_000)
    ] = 120
    stumper_share: Annotated[
        float, setting("Stumper charge", "The share of its value that a stumper costs.", 0.1, 1)
    ] = 0.5
    survival_bonus: Annotated[
        int, setting("Survival bonus", "Paid for staying in the ring.", 0, 10_000)
    ] = 500
    survival_clues: Annotated[
        int, setting("Survival interval", "Clues between survival bonuses.", 1, 100)
    ] = 10
    column_bonus: Annotated[
        int, setting("Column bonus", "Paid for taking all five clues of a category.", 0, 10_000)
    ] = 500
    overtime: Annotated[
        bool, setting("Overtime", "Values climb once everyone is in and nobody is going out.")
    ] = True
    overtime_clues: Annotated[
        int, setting("Overtime interval", "Clues with nobody out before values double.", 1, 50)
    ] = 6
    overtime_limit: Annotated[
        int, setting("Overtime limit", "The most that values are multiplied by.", 1, 64)
    ] = 8
    comeback: Annotated[
        bool,
        setting("One foot on the floor", "A player flattened early stays up, once. Hides times."),
    ] = True
    comeback_gate: Annotated[
        int, setting("Comeback gate", "Taking this many clues ends the right to one.", 1, 50)
    ] = 3
    comeback_share: Annotated[
        float, setting("Comeback stake", "The share of a stake that a comeback gives.", 0, 1)
    ] = 0.5
    comeback_band_ms: Annotated[
        int, setting("Comeback band", "Milliseconds that a comeback's buzz rounds down to.", 1, 500)
    ] = 60
    comeback_races: Annotated[
        int, setting("Comeback races", "How many races the band lasts.", 0, 500)
    ] = 40

    @property
    def mode(self) -> str:
        return "Arcade" if self.comeback else "Tournament"

    @property
    def public_times(self) -> bool:
        """With a band in play the order is not the order of speed, so times would look rigged."""
        return not self.comeback


PRESETS = {"arcade": RumbleSettings(), "tournament": RumbleSettings(comeback=False)}
