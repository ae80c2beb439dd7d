"""Every sum that is shown or spoken equals what the rules then do, over seeded random matches.

Each check reads a view as a client gets it, and then makes the move on a copy of the match.
"""

from collections import Counter
from random import Random

import pytest

from hostless import games
from hostless.errors import Refused
from hostless.games import moves, needs
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show import step
from hostless.structs import replace
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.table import SCRIPT, Table
from tests.views import sent

AWARDS = ("column_bonus", "survival_bonus", "field_clear", "bounty_paid")


class Audited(Table):
    """Checks the sums whenever the game, the stage or the pause has changed."""

    def __init__(self, *arguments, **settings):
        self.seen, self.audited = Counter(), None
        super().__init__(*arguments, **settings)

    def stepped(self, given, facts):
        show = self.show
        moment = (show.game, show.stage.name, show.paused)
        if show.game is None or self.stage == "over" or moment == self.audited:
            return
        self.audited, context = moment, self.context
        everyone = sent.for_players(context)
        for player, seat in show.seats.items():
            if not seat.removed:
                try:
                    self.audit(player, everyone | sent.for_me(context, player))
                except Refused as refusal:  # The random players would pass over it in silence.
                    pytest.fail(f"What was offered is refused: {refusal}")

    def audit(self, player, view):
        raise NotImplementedError

    def after(self, player, message):
        """The show if this were sent now. It raises if it would be refused."""
        return step(self.show, i.FromPlayer(player, message), self.now, SCRIPT).show


class AuditedRumble(Audited):
    def audit(self, player, view):
        me, game = view["me"], self.show.game
        for extra, offer in me.get("offers", {}).items():
            self.audit_offer(player, view, extra, offer)
        if not game.live:
            return
        if "stakes" in me:
            self.audit_stakes(player, view["players"][player]["score"], me["stakes"])
        if player in games.need(game).eligible:
            self.audit_settling(view, moves.Take(player))
        elif player == game.holder:
            self.audit_settling(view, moves.Stump())
        if "entry" in me:
            self.audit_entry(player, me["entry"])

    def audit_offer(self, player, view, extra, offer):
        if extra == "top_rope":
            self.audit_climb(player, offer.get("can_withdraw", False))
        for target in offer.get("targets", ()):
            most = offer.get("most_for", {}).get(target, offer.get("most", 0))
            after = self.after(player, m.Declare(extra, target, most))
            if not most:
                continue
            self.seen[f"{extra} capped" if most < offer["most"] else extra] += 1
            with pytest.raises(Refused):
                self.after(player, m.Declare(extra, target, most + 1))
            self.audit_purchase(player, view, extra, target, most, after.game)

    def audit_purchase(self, player, view, extra, target, amount, game):
        """The buzzer previews a purchase by adding its sum to one figure, and taking it off one."""
        rules, was = games.of(game), view["players"]
        if extra == "saves":
            assert games.scores(game)[player] == was[player]["score"] - amount
            returns = rules.player_view(game, target).pledged
            assert returns == was[target].get("pledged", 0) + amount
        else:
            assert rules.private_view(game, player).entry == view["me"]["entry"] - amount
        if extra == "gifts":
            assert games.scores(game)[target] == was[target]["score"] + amount

    def audit_climb(self, player, withdraw):
        """The top rope is for the next clue to be picked, and never for one that is on show."""
        was = self.show.game
        game = self.after(player, m.Declare("top_rope", withdraw=withdraw)).game
        if game.live:
            assert game.riders == was.riders
            game, events = games.apply(game, moves.Close())
            if any(e.kind == "elimination" and e.player == player for e in events):
                return
            self.seen["asked ahead"] += not withdraw
        assert (player in game.riders) != withdraw

    def audit_stakes(self, player, score, stakes):
        game = self.show.game
        if "you" in stakes:
            assert games.apply(game, moves.Take(player))[0].ring[player] == score + stakes["you"]
        if "rival" in stakes:
            after, events = games.apply(game, moves.Take(stakes["rival"]))
            if any(e.kind == "comeback" and e.player == player for e in events):
                assert score + stakes["them"] < 0
            else:
                left_with = after.ring | games.of(game).fallen(game, after)
                assert left_with[player] == score + stakes["them"]

    def audit_settling(self, view, move):
        game = self.show.game
        after, events = games.apply(game, move)
        for event in events:
            if event.kind == "saved":
                assert event.number == view["players"][event.player]["pledged"]
            if event.kind in ("saved", "comeback") and isinstance(move, moves.Take):
                assert event.number == after.ring[event.player]
                self.seen[event.kind] += 1
        self.seen["overtime"] += game.board.multiplier > 1
        self.audit_awards(move, after, events)

    def audit_awards(self, move, after, events):
        """What is announced is what a player gains over the same clue played without awards."""
        game, taker = self.show.game, getattr(move, "player", None)
        told = Counter()
        for event in events:
            if event.kind in AWARDS:
                told[event.by or event.player] += event.number
                self.seen[event.kind if event.number else "all clipped"] += 1
        if not (taker and told):
            return
        # With nobody to wait in the queue, there is no field clear either.
        no_bonuses = replace(game.settings, survival_bonus=0, column_bonus=0, revival=False)
        bare = replace(game, settings=no_bonuses, bounties=(), queue=())
        plain, plain_events = games.apply(bare, move)
        sunk = {e.player for e in plain_events if e.kind in ("comeback", "elimination")}
        for player in told.keys() - sunk:
            own_head = sum(b.amount for b in game.bounties if b.target == player == after.winner)
            assert after.ring[player] - plain.ring[player] == told[player] + own_head
        for call in games.of(game).calls(events):
            if call.line == "bounty_paid":
                assert 0 < call.number <= told[call.by]

    def audit_entry(self, player, entry):
        game = self.show.game
        first = replace(game, queue=(player,), next_entry=0, bounties=())
        after, _ = games.apply(first, moves.Close())
        if after.board.multiplier == game.board.multiplier:
            assert after.ring[player] == entry


class AuditedClassic(Audited):
    def audit(self, player, view):
        game, need = self.show.game, games.need(self.show.game)
        if (limits := view["me"].get("limits")) and not self.show.paused:
            self.audit_limits(player, **limits)
        if "clue" not in view:
            return
        if isinstance(need, needs.Race) and player in need.eligible:
            shown = view["clue"]["value"]
        elif isinstance(need, needs.Solo) and player == need.player:
            shown = view["clue"]["wagers"][player]
        elif isinstance(need, needs.WriteIn) and player == next(iter(need.wagers)):
            shown = view["me"]["wager"]
        else:
            return
        self.seen[type(need).__name__] += 1
        score = view["players"][player]["score"]
        won, events = games.apply(game, moves.Take(player))
        assert won.ring[player] == score + shown
        assert all(event.number == shown for event in events if event.kind == "final_wager")
        lost, _ = games.apply(game, moves.Miss(player))
        if isinstance(games.need(lost), needs.Race):
            lost, _ = games.apply(lost, moves.Close())
        # A Final's wager is shown as the change itself, so even a game with no debt takes it whole.
        floored = not (game.settings.debt or isinstance(need, needs.WriteIn))
        assert lost.ring[player] == (max(0, score - shown) if floored else score - shown)

    def audit_limits(self, player, least, most, step):
        need = games.need(self.show.game)
        for amount in {least, min(least + step, most), most}:
            self.after(player, m.Wager(self.turn, amount))
            staked, events = games.apply(self.show.game, moves.Stake({player: amount}))
            assert staked.wagers[player] == amount
            assert [event.number for event in events] == ([] if need.secret else [amount])
        self.seen["limits"] += 1
        with pytest.raises(Refused):
            games.apply(self.show.game, moves.Stake({player: most + step}))


def audited_rumble(seed):
    """Every extra, with a ceiling, bonuses and an overtime that all come into play early."""
    luck = Random(seed)

    def make_table(people, _preset, **settings):
        settings |= {
            "stake": 1000,
            "ceiling": luck.choice([1000, 1500, 2500]),
            "revival": luck.random() < 0.6,
            "survival_clues": 3,
            "survival_bonus": 150,
            "overtime_clues": 1,
            "top_rope_rest": luck.choice([0, 1, 5]),
        }
        return AuditedRumble(people + 1, "chaos", **settings)

    return play_at_random(make_table, seed).seen


@pytest.mark.parametrize("batch", seeds(range(4), quick=1))
def test_a_rumble_does_what_its_screens_say(batch):
    seen = sum((audited_rumble(batch * 6 + n) for n in range(6)), Counter())
    assert seen.keys() >= {"overtime", "all clipped", "gifts capped", "saved", "asked ahead"}


@pytest.mark.parametrize("batch", seeds(range(3), quick=1))
def test_the_classic_game_does_what_its_screens_say(batch):
    tables = (play_at_random(AuditedClassic, batch * 4 + n, "classic") for n in range(4))
    seen = sum((table.seen for table in tables), Counter())
    assert seen.keys() >= {"Race", "Solo", "WriteIn", "limits"}
