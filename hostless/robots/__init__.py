"""Robot players. They send the inputs that people send, and the show treats them the same."""

from hostless.robots.skipping import can_skip_a_clue, skip_a_clue
from hostless.robots.turns import Intention, next_intention

__all__ = ["Intention", "can_skip_a_clue", "next_intention", "skip_a_clue"]
