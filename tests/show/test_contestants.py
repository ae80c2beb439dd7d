"""A seat's id never stands in for a contestant's, except through the show's one crossing."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from hostless import views
from hostless.protocol import messages as m
from hostless.show import Show, lines_ahead
from hostless.show import inputs as i
from tests.seeds import seeds
from tests.show.chaos import GAMES, play_at_random
from tests.show.table import SCRIPT, Table


def contestant_of(_, seat_id):
    assert seat_id.startswith("p")
    return f"c#{seat_id[1:]}"


def seats_of(_, *contestants):
    assert all(contestant.startswith("c#") for contestant in contestants)
    return tuple(f"p{contestant[2:]}" for contestant in contestants)


class Renaming(Table):
    """Sends each message from a seat, and names an answerer in it as a contestant."""

    def give(self, given):
        message = getattr(given, "message", None)
        if isinstance(message, m.Vote | m.Reverse) and message.player:
            named = replace(message, player=self.show.contestant_of(message.player))
            given = replace(given, message=named)
        if isinstance(given, i.FromPlayer):
            given = replace(given, player=given.player.replace("c#", "p"))
        super().give(given)

    def stepped(self, given, facts):
        if facts:
            tiers = lines_ahead(self.show, SCRIPT)[:3]
            self.said += [line.spoken for tier in tiers for line in tier]
            for seat_id in self.show.seats:
                self.said.append(views.for_me(self.context, seat_id))
            self.said.append(views.for_console(self.context, "p1"))


def story(seed, game):
    table = play_at_random(Renaming, seed, game)
    return msgspec.json.encode([table.facts, table.said, table.show]).decode()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", seeds(range(12), quick=2))
def test_a_match_goes_the_same_way_when_contestants_have_ids_of_their_own(seed, game, monkeypatch):
    plain = story(seed, game)
    monkeypatch.setattr(Show, "contestant_of", contestant_of)
    monkeypatch.setattr(Show, "seats_of", seats_of)
    renamed = story(seed, game)
    assert "c#1" in renamed
    assert re.sub(r"c#(?=\d)", "p", renamed).split("},") == plain.split("},")
