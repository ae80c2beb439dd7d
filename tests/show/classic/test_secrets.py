"""Each random match is played twice, with one secret changed. Nobody else can tell."""

from contextlib import suppress

import msgspec
import pytest
from msgspec.structs import replace

from hostless.games.needs import Wager
from hostless.protocol import messages as m
from tests.show.chaos import play_at_random
from tests.show.table import Table
from tests.views import sent


class Revealed(Exception):
    pass


class Keeping(Table):
    """Keeps all that is sent while its secret is one, and stops the match when it is out."""

    owner = None
    """The contestant whose secret it is."""

    def __init__(self, *arguments, changed, sent, **settings):
        self.changed, self.sent = changed, sent
        super().__init__(*arguments, **settings)

    def owns(self, seat_id):
        return self.show.contestant_of(seat_id) == self.owner

    def stepped(self, given, facts):
        if self.show.game is None or not self.has_a_secret(given):
            return
        if self.is_out():
            raise Revealed
        others, context = [p for p in self.show.seats if not self.owns(p)], self.context
        everything = [
            sent.for_watchers(context),
            sent.for_screen(context),
            sent.for_players(context),
            [sent.for_me(self.context, player) for player in others],
            [sent.for_console(context, operator) for operator in (None, *others[:1])],
        ]
        self.sent.append(msgspec.json.encode(everything))


class FirstDoubles(Keeping):
    round = 1

    def has_a_secret(self, given):
        game = self.show.game
        if self.changed and game.round == self.round and all(row for _, row in game.doubles):
            moved = tuple(((column + 1) % 6, 0) for column, _ in game.doubles)
            self.show = replace(self.show, game=replace(game, doubles=moved))
        return game.round == self.round

    def is_out(self):
        return self.show.game.on_a_double


class SecondDoubles(FirstDoubles):
    round = 2


class InTheFinal(Keeping):
    made = False

    @property
    def owner(self):
        return "t1" if self.show.teams else "p1"

    def acts_for_the_owner(self, seat_id):
        return self.owns(seat_id) and self.show.seat_for(self.owner) == seat_id

    def has_a_secret(self, given):
        return self.made


class FinalWager(InTheFinal):
    def send(self, player, message):
        need = self.stage == "wager" and self.show.need(Wager)
        limits = need and need.secret and need.limits.get(self.owner)
        if limits and self.acts_for_the_owner(player):
            message = m.Wager(self.turn, limits.most if self.changed else 0)
            self.made |= limits.most > 0
        super().send(player, message)

    def is_out(self):
        ruling = self.show.ruling
        return ruling.play.is_write_in and any(a.player == self.owner for a in ruling.play.attempts)


class FinalResponse(InTheFinal):
    def send(self, player, message):
        if isinstance(message, m.Write) and self.acts_for_the_owner(player):
            message = replace(message, words="Who knows?") if self.changed else message
            self.made |= self.owner in self.show.play.wagers
        super().send(player, message)

    def is_out(self):
        return self.stage == "reveal" and self.show.stage.player == self.owner


def overheard(kind, game, seed, changed):
    sent = []
    with suppress(Revealed):
        play_at_random(lambda *a, **k: kind(*a, changed=changed, sent=sent, **k), seed, game)
    return sent


@pytest.mark.parametrize("game", ["classic", pytest.param("teams", marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", [FirstDoubles, SecondDoubles, FinalWager, FinalResponse])
def test_changing_a_secret_changes_no_byte_sent_to_anyone_else_until_it_is_revealed(kind, game):
    compared = []
    for seed in range(40):
        if first := overheard(kind, game, seed, changed=False):
            second = overheard(kind, game, seed, changed=True)
            steps = min(len(first), len(second))
            assert first[:steps] == second[:steps], f"Match {seed}"
            compared.append(steps)
        if len(compared) >= 4 and sum(compared) > 40:
            break
    assert len(compared) >= 4
    assert sum(compared) > 40
