"""The Rumble's numbers. Arcade, Tournament and Chaos are three sets of them."""

from typing import Annotated, ClassVar

from hostless.games.settings import GameSettings, setting

EXTRAS = ("top_rope", "targeting", "bounties", "revival", "saves", "gifts")
_AUTOMATIC_CEILINGS = ("usual_ceiling", "mid_field_ceiling")


class RumbleSettings(GameSettings, frozen=True, tag="rumble"):
    fewest_players: ClassVar = 2
    most_players: ClassVar = 30
    wrong_count: ClassVar = "A Rumble needs two players. Invite a friend or add a robot."

    target_minutes: Annotated[
        int,
        setting("Length", "Minutes to aim for, which sets an automatic entry interval.", 5, 180),
    ] = 30
    entry_interval: (
        Annotated[int, setting("Entry interval", "Clues between entrances.", 1, 100)] | None
    ) = None
    seconds_per_clue: Annotated[
        float, setting("Seconds a clue", "How long a clue is expected to take.", 3, 60)
    ] = 12
    entrance_share: Annotated[
        float,
        setting("Time for entrances", "The share of the match in which players enter.", 0.1, 1),
    ] = 0.6
    shortest_interval: Annotated[
        int, setting("Shortest interval", "The least that an automatic interval starts at.", 1, 100)
    ] = 2
    longest_interval: Annotated[
        int, setting("Longest interval", "The most that an automatic interval starts at.", 1, 100)
    ] = 15
    latecomers_interval: Annotated[
        int, setting("Latecomers' interval", "The least that latecomers can shorten it to.", 1, 100)
    ] = 1
    field_clear_entrants: Annotated[
        int, setting("After a field clear", "How many enter when one is left alone.", 1, 10)
    ] = 2
    stake: Annotated[int, setting("Stake", "What each player walks in with.", 100, 100_000)] = 3000
    ceiling: (
        Annotated[
            int,
            setting(
                "Ceiling", "The highest score allowed. It is never under the stake.", 100, 1_000_000
            ),
        ]
        | None
    ) = None
    usual_ceiling: Annotated[
        int,
        setting(
            "Usual ceiling", "The automatic ceiling for a small or large field.", 100, 1_000_000
        ),
    ] = 10_500
    mid_field_ceiling: Annotated[
        int,
        setting("Mid-field ceiling", "The automatic ceiling for a middling field.", 100, 1_000_000),
    ] = 9000
    mid_field_from: Annotated[
        int, setting("Mid-field from", "The fewest players in a middling field.", 2, 30)
    ] = 9
    mid_field_to: Annotated[
        int, setting("Mid-field to", "The most players in a middling field.", 2, 30)
    ] = 20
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
    top_rope: Annotated[
        bool, setting("Top rope", "Between clues, make the next one worth double to you.")
    ] = False
    top_rope_factor: Annotated[
        int, setting("Top rope stakes", "What a rider's wins and losses are multiplied by.", 2, 5)
    ] = 2
    top_rope_rest: Annotated[
        int, setting("Top rope rest", "Clues that must pass between rides.", 0, 50)
    ] = 5
    targeting: Annotated[
        bool, setting("Targeting", "Aim at one player, and take the whole pot from them.")
    ] = False
    backfire: Annotated[
        float,
        setting("Aimed miss", "The share of the pot that you pay extra if your target wins.", 0, 1),
    ] = 0
    bounties: Annotated[
        bool, setting("Bounties", "From the queue, put part of your entry on a head.")
    ] = False
    bounty_share: Annotated[
        float, setting("Bounty limit", "The share of a stake that one player can put up.", 0.1, 1)
    ] = 0.5
    revival: Annotated[
        bool, setting("Revival", "Going out sends you to the back of the queue.")
    ] = False
    revival_share: Annotated[
        float, setting("Revival stake", "The share of a stake that you come back with.", 0.1, 1)
    ] = 0.5
    revival_lives: Annotated[int, setting("Revivals", "How many each player gets.", 1, 5)] = 1
    saves: Annotated[bool, setting("Saves", "From the ring, buy back a player who is out.")] = False
    gifts: Annotated[
        bool, setting("Gifts", "From the queue, give part of your entry to someone in the ring.")
    ] = False

    def contradiction(self) -> tuple[str, str] | None:
        ranges = [("shortest_interval", "longest_interval"), ("mid_field_from", "mid_field_to")]
        # An automatic ceiling rises to the stake, unless it was chosen.
        chosen = [
            c for c in _AUTOMATIC_CEILINGS if getattr(self, c) != getattr(RumbleSettings(), c)
        ]
        ranges += [("stake", ceiling) for ceiling in (["ceiling"] if self.ceiling else chosen)]
        return next(((a, b) for a, b in ranges if getattr(self, a) > getattr(self, b)), None)

    @property
    def mode(self) -> str:
        # With extras on, Tournament also differs from the others in that an aimed miss costs.
        if not self.comeback and (self.backfire or not self.has_extras):
            return "Tournament"
        preset = "Chaos" if all(getattr(self, extra) for extra in EXTRAS) else "Arcade"
        return preset if self.comeback else f"{preset}, no comeback"

    @property
    def has_extras(self) -> bool:
        return any(getattr(self, extra) for extra in EXTRAS)

    @property
    def public_times(self) -> bool:
        """Times are hidden with comebacks, whose band would make the order look rigged."""
        return not self.comeback


PRESETS = {
    "arcade": RumbleSettings(),
    "tournament": RumbleSettings(comeback=False, backfire=0.5),
    "chaos": RumbleSettings(
        top_rope=True, targeting=True, bounties=True, revival=True, saves=True, gifts=True
    ),
}
