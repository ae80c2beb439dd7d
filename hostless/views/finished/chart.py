"""Each contestant's score over a match, as their stays in the ring."""

from collections.abc import Sequence

from hostless.protocol.standings import Stay
from hostless.show.facts import Ended, Fact, settlements


def chart(facts: Sequence[Fact], ended: Ended) -> dict[str, list[Stay]]:
    final = {row.get("team") or row["player"]: row["score"] for row in ended.standings["rows"]}
    stays: dict[str, list[Stay]] = {player: [] for player in final}

    def arrive(player: str, clues: int, score: int) -> None:
        stays[player].append(Stay(clues, [score]))

    def be_in_the_ring(player: str, clues: int, score: int) -> None:
        """The bell, or a removal, brings players in with no ruling to record it."""
        last = stays[player][-1] if stays[player] else None
        if last is None or last.start + len(last.scores) <= clues:
            arrive(player, clues, score)

    for ruling in settlements(facts):
        # Someone who came too late to play can be in the last clue's ring, but has no row.
        played, entered = ruling.played, ruling.entered
        for player in final.keys() & played:
            be_in_the_ring(player, ruling.clues - 1, ruling.before[player])
            stays[player][-1].scores.append(played[player])
        for player in final.keys() & entered:
            arrive(player, ruling.clues, entered[player])
    for player in final.keys() & ended.ring:
        be_in_the_ring(player, ended.standings["clues"], final[player])
    # Money can move after a player's last clue: an adjustment, or a bounty that the winner keeps.
    for player, theirs in stays.items():
        if theirs:
            theirs[-1].scores[-1] = final[player]
    return stays
