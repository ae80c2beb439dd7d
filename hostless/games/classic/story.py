"""What the classic game adds to the story: who can still win, before the Final."""

from collections.abc import Iterator

from hostless.games.classic import money
from hostless.games.classic.state import Classic
from hostless.games.story import ALWAYS, Remark, Story, leaders, on_answers


def remarks(game: Classic, story: Story) -> Iterator[Remark]:
    if not game.in_final:
        correct = {p: each.correct for p, each in game.contestants.items()}
        yield from on_answers(story, correct, game.clues)
    elif game.wagers is None and len(game.ring) > 1 and max(game.ring.values()) > 0:
        yield _before_the_final(game)


def _before_the_final(game: Classic) -> Remark:
    """Who could reach the top score by wagering all that they may."""
    ring, ahead = game.ring, leaders(game.ring)
    reach = {p: ring[p] + limits.most for p, limits in money.limits(game).items()}
    able = [p for p in reach if reach[p] >= ring[ahead[0]]]
    chasers = [p for p in able if p not in ahead]
    if len(able) > 2:
        return Remark.of("final_open", number=len(able), weight=ALWAYS, cool_down=0)
    if len(ahead) == 2:
        return Remark.of("final_level", ahead[0], by=ahead[1], weight=ALWAYS, cool_down=0)
    if chasers:
        return Remark.of("final_chase", *ahead, by=chasers[0], weight=ALWAYS, cool_down=0)
    return Remark.of("final_runaway", *ahead, weight=ALWAYS, cool_down=0)
