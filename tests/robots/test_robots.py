from collections import Counter

from hostless.protocol import messages as m
from hostless.show.facts import Picked, Ruled
from tests.show.table import Table


def robot_match(seed, skills):
    table = Table(0, seed=str(seed), entry_interval=3)
    for skill in skills:
        table.console(m.AddRobot(skill))
    table.start().until(table.now + 24 * 3_600_000)
    return table


def test_robots_play_a_match_without_ever_running_down_a_clock():
    table = robot_match(1, ["rookie", "rookie", "regular"] * 3)
    assert table.stage == "over"
    assert all(fact.player for fact in table.facts if isinstance(fact, Picked))
    attempts = [a for fact in table.facts if isinstance(fact, Ruled) for a in fact.attempts]
    assert {attempt.correct for attempt in attempts} == {True, False}
    assert all(attempt.heard for attempt in attempts)
    assert table.view("p1")["players"]["p1"]["robot"] == "rookie"


def test_skill_tells():
    taken = Counter()
    for seed in range(10):
        table = robot_match(seed, ["rookie", "regular", "champion"])
        for player, contender in table.show.game.contenders.items():
            taken[table.show.seats[player].robot] += contender.correct
    assert taken["champion"] > taken["regular"] > taken["rookie"] > 0
