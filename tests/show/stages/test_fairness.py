"""Races over links of 20 to 400 ms with jitter, through the server's own measure of each link."""

from random import Random
from statistics import correlation

from hostless.protocol import messages as m
from hostless.server.network.link import RoundTrips
from hostless.show.inputs import RoundTrip
from tests.show.table import Table

RACES = 1500


class Network:
    """Each way takes half the round trip, give or take a quarter, plus a queue with a long tail."""

    def __init__(self, luck):
        self.luck, self.round_trip = luck, luck.uniform(20, 400)

    def one_way(self):
        return self.round_trip / 2 * self.luck.uniform(0.75, 1.25) + self.luck.expovariate(1 / 15)

    def measure(self):
        """What the server makes of the link, and how far off the device's clock ends up."""
        trips, samples = RoundTrips(), [(self.one_way(), self.one_way()) for _ in range(12)]
        for _ in range(12):
            trips.add(self.one_way() + self.one_way())
        up, down = min(samples, key=sum)
        return trips.reported, (down - up) / 2


def race(seed):
    """Two players' round trips and reactions, and whether the first of them won."""
    luck = Random(seed)
    table = Table(2)
    networks = {player: Network(luck) for player in ("p1", "p2")}
    clock_errors = {}
    for player, network in networks.items():
        measured, clock_errors[player] = network.measure()
        table.give(RoundTrip(player, measured))
    table.start().pick()
    first = luck.uniform(60, 300)
    reactions = {"p1": first, "p2": first + luck.choice([-1, 1]) * luck.uniform(10, 50)}
    card = table.show.race
    arrivals = {
        p: card.arms + clock_errors[p] + reactions[p] + networks[p].one_way() for p in networks
    }
    for player in sorted(arrivals, key=arrivals.get):
        table.until(arrivals[player])
        table.send(player, m.Press(card.id, reactions[player]))
    gap = networks["p2"].round_trip - networks["p1"].round_trip
    return gap, reactions["p1"] < reactions["p2"], table.show.race.winner == "p1"


def test_the_faster_reaction_wins_and_a_short_round_trip_is_no_help():
    gaps, faster, won = zip(*map(race, range(RACES)), strict=True)
    fair = sum(was_faster == did_win for was_faster, did_win in zip(faster, won, strict=True))
    nearer = sum((gap > 0) == did_win for gap, did_win in zip(gaps, won, strict=True))
    print(f"faster won {fair / RACES:.2%}, nearer won {nearer / RACES:.2%}")
    assert fair / RACES >= 0.99
    assert abs(nearer / RACES - 0.5) < 0.04
    assert abs(correlation(gaps, won)) < 0.08
