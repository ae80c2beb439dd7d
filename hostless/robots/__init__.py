"""Robot players. They send the inputs that people send, and the show treats them the same."""

from hostless.robots.turns import Intention, next_intention

__all__ = ["Intention", "next_intention"]
