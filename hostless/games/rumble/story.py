"""What the Rumble adds to the story: danger, revenge, the longest stay and the field."""

from collections.abc import Iterator, Sequence

from hostless.games.rumble import eliminations, entrances, money
from hostless.games.rumble.extras import targeting, top_rope
from hostless.games.rumble.state import LONG_STAY, Rumble
from hostless.games.story import ALWAYS, Remark, Story, on_answers
from hostless.protocol.events import Event
from hostless.structs import replace

_BETWEEN_LANDMARKS = range(12, LONG_STAY - 5)
"""Where a stay is worth a word, well clear of Gene's call at each multiple of `LONG_STAY`."""


def in_danger(game: Rumble, contestant: str, missing: bool = True) -> bool:
    """Whether one clue could put a contestant out. Without `missing`, even if they never buzz."""
    if contestant not in game.ring or game.winner is not None:
        return False
    if eliminations.has_a_foot_on_the_floor(game, contestant):
        return False
    value, rivals = game.board.top_value, (p for p in game.ring if p != contestant)
    owed = [targeting.shares(game, rival, value)[contestant] for rival in rivals]
    loss = max(owed, default=0) * top_rope.stakes(game, contestant)
    loss += money.fine(game, contestant, value) * missing
    stay = game.contenders[contestant].stay(game.clues + 1)
    return game.ring[contestant] + money.survival_bonus(game.settings, stay) < loss


def with_grudges(story: Story, game: Rumble, events: Sequence[Event]) -> Story:
    """Note who has tossed out whom, and whether that settles an old score."""
    for event in events:
        if event.kind == "elimination" and event.player and event.by and story.turn:
            grudges = story.grudges
            if grudges.get(event.by) == event.player:
                grudges = {p: foe for p, foe in grudges.items() if p != event.by}
                story = replace(story, turn=replace(story.turn, avenged=event.player))
            if game.settings.has_extras:  # Nothing else brings anybody back.
                story = replace(story, grudges=grudges | {event.player: event.by})
    return story


def remarks(game: Rumble, story: Story) -> Iterator[Remark]:
    yield from on_answers(story, {p: c.correct for p, c in game.contenders.items()}, game.clues)
    turn, taker = story.turn, story.run.taker
    if turn and taker and turn.avenged:
        yield Remark.of("revenge", taker, by=turn.avenged, weight=ALWAYS, cool_down=3)
    sinking = [p for p, score in game.ring.items() if turn and score < turn.before.get(p, 0)]
    for contestant in sorted(sinking, key=game.ring.__getitem__):
        if in_danger(game, contestant, missing=False):
            score = game.ring[contestant]
            yield Remark.of("danger", contestant, number=score, weight=70, cool_down=10)
    yield from _on_the_field(game)


def _on_the_field(game: Rumble) -> Iterator[Remark]:
    """Only what every screen shows: how many wait and for how long, but never who is next."""
    if game.queue and (wait := entrances.clues_until_entrance(game, 0)) in (2, 3):
        yield Remark.of("next_entry", number=wait, weight=25, cool_down=30)
    if game.queue[1:]:
        yield Remark.of("waiting", number=len(game.queue), weight=5, cool_down=45)
    tosser = max(game.ring, key=lambda p: game.contenders[p].toss_outs)
    if (toss_outs := game.contenders[tosser].toss_outs) > 1:
        yield Remark.of("toss_outs", tosser, number=toss_outs, weight=25, cool_down=40)
    stays = {p: game.contenders[p].stay(game.clues) for p in game.ring}
    veteran = max(stays, key=lambda p: (stays[p], game.ring[p]))
    if stays[veteran] % LONG_STAY in _BETWEEN_LANDMARKS and stays[veteran] > min(stays.values()):
        yield Remark.of("longest_stay", veteran, number=stays[veteran], weight=30, cool_down=25)
