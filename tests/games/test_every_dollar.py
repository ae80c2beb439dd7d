"""Over random matches with every extra on, each move's money is worked out again from outside."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from hostless import games
from hostless.errors import Refused
from hostless.games.moves import Choose, Declare, Miss, Stump, Take

NO_CEILING = 10**9


def money(game):
    """Scores, sums put up, and what the fallen left with, less what the queue has spent ahead."""
    contenders = game.contenders.values()
    put_up = sum(pledge.amount for pledge in (*game.bounties, *game.pledges))
    out = sum(c.last_score for c in contenders if c.left is not None)
    return sum(game.ring.values()) + put_up + out - sum(c.spent for c in contenders)


def made_by_the_clue(game, taker, after, events):
    """All that a settled clue creates or destroys, other than by a ceiling. The rest just moves."""
    value = game.board.value(game.live)
    stakes = {player: 2 if player in game.riders else 1 for player in game.ring}
    change = {
        player: -value * stakes[player] * (player in game.live.missed) for player in game.ring
    }
    pot, mark = value * (len(game.ring) - 1), game.aims.get(taker)
    for player in game.ring:
        if taker is None:
            change[player] -= value // 2 * stakes[player]
        elif player != taker:
            owes = value if mark is None else pot * (player == mark)
            if game.aims.get(player) == taker and player != mark:
                owes += round(pot * game.settings.backfire)
            change[player] -= owes * stakes[player]
            change[taker] += owes * stakes[taker]
    for event in events:
        if event.kind in ("column_bonus", "survival_bonus"):
            change[event.player] += event.number
    made = sum(change.values())
    for event in events:
        if event.kind in ("comeback", "ring_wipe", "revival"):  # A debt is forgiven.
            made -= game.ring[event.player] + change[event.player]
        if event.kind == "comeback":
            made += 1500 * game.board.multiplier
        elif event.kind == "field_clear":
            made += event.number
        elif event.kind == "saved":  # They come back without the debt that they left with.
            returned = [b for b in game.bounties if b not in after.bounties and taker is None]
            made -= game.contenders[event.player].last_score
            made -= sum(bounty.amount for bounty in returned if bounty.giver == event.player)
        elif event.kind == "entrance":
            stake = 1500 if after.contenders[event.player].revivals else 3000
            made += stake * after.board.multiplier
    return made


def a_declaration(game, luck):
    player = luck.choice(list(game.contenders))
    if offers := games.of(game).offers(game, player):
        extra, offer = luck.choice(list(offers.items()))
        amount = offer.most and luck.randint(1, max(1, offer.most // 3))
        return Declare(player, extra, luck.choice(offer.targets or [None]), amount)
    return None


def a_move(game, luck):
    if luck.random() < 0.4 and (declaration := a_declaration(game, luck)):
        return declaration
    if game.live is None:
        return Choose(*luck.choice(game.board.open_cells))
    answerer = luck.choice([*games.need(game).eligible, None])
    return Stump() if answerer is None else luck.choice([Miss, Take, Take])(answerer)


def audit(seed):
    luck, seen = Random(seed), Counter()
    settings = replace(games.PRESETS["chaos"], backfire=luck.choice([0, 0.5, 1]), entry_interval=4)
    game, _ = games.begin(settings, list("ABCDEFGH"), str(seed))
    while game.winner is None:
        move = a_move(game, luck)
        try:
            after, events = games.apply(game, move)
        except Refused:
            continue
        seen.update(event.kind for event in events)
        if isinstance(move, Take | Stump):
            # With the ceiling lifted the sums must come out exactly.
            lifted = replace(game, ceiling=NO_CEILING, full_ceiling=NO_CEILING)
            free, free_events = games.apply(lifted, move)
            taker = getattr(move, "player", None)
            assert money(free) - money(game) == made_by_the_clue(game, taker, free, free_events)
            # And all that the ceiling changes is to hold those above it down to it.
            clipped = {p: free.ring[p] - s for p, s in after.ring.items() if free.ring[p] != s}
            assert money(free) - money(after) == sum(clipped.values())
            for player, amount in clipped.items():
                owed = game.contenders[player].spent
                at_a_ceiling = after.ring[player] + owed in (after.ceiling, after.full_ceiling)
                assert amount > 0
                rode = player == taker and player in game.riders
                assert at_a_ceiling or rode or after.winner == player or player not in game.ring
            seen["clipped"] += bool(clipped)
        else:
            assert money(after) == money(game)
        game = after
    return seen


@pytest.mark.parametrize("batch", range(4))
def test_every_dollar_is_made_moved_or_clipped(batch):
    seen = sum((audit(batch * 100 + n) for n in range(25)), Counter())
    assert {"top_rope", "aim", "bounty_paid", "revival", "saved", "gift", "clipped"} <= set(seen)
