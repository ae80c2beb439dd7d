"""What a robot wagers. It goes by the scores alone, as a person must."""

from random import Random

from hostless.games.needs import Wager


def wager(need: Wager, player: str, ring: dict[str, int], luck: Random) -> int:
    limits = need.limits[player]
    rival = max((score for other, score in ring.items() if other != player), default=0)
    if need.secret and limits.has > rival > 0:
        # Enough to stay ahead of a rival who doubles, and no more.
        return limits.nearest(2 * rival - limits.has + limits.step)
    return limits.nearest(round(limits.most * luck.uniform(0.3, 1.2) / 100) * 100)
