"""Every remark holds for as long as it is queued or being said, whatever anybody does.

Each is read back from its words, and checked against the match's facts. The story is not consulted.
"""

import re
from contextlib import suppress
from itertools import groupby, takewhile
from string import Formatter

import pytest

from hostless import games
from hostless.errors import Refused
from hostless.games import moves
from hostless.games.needs import Wager
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show.facts import Pressed, settlements
from hostless.show.speaking import commentary, remarks
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.table import SCRIPT, Table

PAST = {
    *("champion_leads", "first_ever", "wins_record_near", "correct_record", "correct_record_near"),
    *("toss_outs_record", "toss_outs_record_near"),
}
"""The kinds that draw on earlier matches, which test_past.py checks."""
_FIELDS = {"name": r"(?P<name>.+?)", "by": r"(?P<by>.+?)", "number": r"(?P<number>-?[\d,]+)"}


def read_back(show, cue):
    """The contestants and the number in a line. Whatever its wording leaves out is None."""
    ids = {commentary.subject(show, each).written: each for each in (*show.seats, *show.teams)}
    for template in SCRIPT.parts[cue.event].templates:
        pieces = Formatter().parse(template)
        pattern = "".join(re.escape(text) + _FIELDS.get(field, "") for text, field, _, _ in pieces)
        said = (found := re.fullmatch(pattern, cue.text)) and found.groupdict()
        if found and all(said[field] in ids for field in said.keys() - {"number"}):
            number = int(said["number"].replace(",", "")) if "number" in said else None
            return ids.get(said.get("name")), ids.get(said.get("by")), number
    raise AssertionError(f"No wording gives {cue.text!r}")


def taker(ruling):
    return ruling.player if ruling.outcome == "correct" else None


def leaders(ring):
    return [p for p in ring if ring[p] == max(ring.values())]


class Record:
    """The match by its facts. Each method gives all the (name, by, number) that a kind may say."""

    def __init__(self, table):
        self.show, self.game, self.facts = table.show, table.show.game, table.facts
        self.ring, self.while_live = self.game.ring, table.while_live
        self.clues = [ruling for ruling in settlements(table.facts) if ruling.kind != "write_in"]
        self.takers = [taker(ruling) for ruling in self.clues]
        self.runs = [(who, len(list(run))) for who, run in groupby(self.takers)]
        self.leader = leaders(self.ring)[0] if len(leaders(self.ring)) == 1 else None

    def streak(self):
        return [(who, None, n) for who, n in self.runs[-1:] if who and n >= 3]

    def stumpers(self):
        run = list(takewhile(lambda ruling: ruling.outcome == "stumper", reversed(self.clues)))
        return [(None, None, len(run))] if len(run) >= 2 else []

    def streak_over(self):
        return [(who, None, n) for who, n in self.runs[-2:-1] if who and self.runs[-1][1] == 1]

    def first(self):
        return [claim for claim in self.tally() if claim[2] == 1]

    def tally(self):
        return [(who, None, self.takers.count(who)) for who in self.takers[-1:] if who]

    def score(self):
        return [(self.leader, None, self.ring[self.leader])] if self.leader else []

    def margin(self):
        top, second = sorted(self.ring.values(), reverse=True)[:2]
        seconds = (p for p in self.ring if self.ring[p] == second)
        return [(self.leader, p, top - second) for p in seconds if self.leader]

    def level(self):
        tied = leaders(self.ring)
        return [(*tied, self.ring[tied[0]])] if len(tied) == 2 else []

    def new_leader(self):
        """A console or a latecomer may have changed the ring while the clue was live."""
        rings = (self.clues[-1].before, self.while_live)
        return self.score() if any(leaders(ring) != [self.leader] for ring in rings) else []

    def recovery(self):
        had = {r.after[self.leader] for r in self.clues if self.leader in r.after}
        had |= {r.before[self.leader] for r in self.clues if self.leader in r.before}
        return [(who, None, low) for who, _, now in self.new_leader() for low in had if low < now]

    def photo_finish(self):
        presses = [fact for fact in self.facts if isinstance(fact, Pressed) and fact.ms >= 0]
        times = {p.player: p.ms for p in presses if p.race == presses[-1].race}
        won = times[self.clues[-1].attempts[-1].seat or self.takers[-1]]
        no_rivals = (*self.show.race.barred, *self.show.seats_of(self.takers[-1]))
        gaps = (round(times[p] - won) for p in times if p not in no_rivals)
        return [(self.takers[-1], None, min(gaps))] if self.show.settings.rules.public_times else []

    def danger(self):
        """Found by playing every clue on the board, with every other player taking it."""
        sunk = set()
        for cell in self.game.board.open_cells:
            live, _ = games.apply(self.game, moves.Choose(*cell))
            for rival in self.ring:
                _, events = games.apply(live, moves.Take(rival))
                sunk |= {event.player for event in events if event.kind == "elimination"}
        return [(p, None, self.ring[p]) for p in sunk]

    def revenge(self):
        *earlier, last = self.clues
        foes = [taker(ruling) for ruling in earlier if taker(last) in ruling.fallen]
        return [(taker(last), foe, None) for foe in foes if foe in last.fallen]

    def longest_stay(self):
        stays = dict.fromkeys(self.ring, 0)
        for ruling in self.clues:
            stays = {p: (n + 1) * (p in ruling.before) for p, n in stays.items()}
            stays |= {p: 0 for p in ruling.fallen if p in stays}
        return [(p, None, stays[p]) for p in leaders(stays)]

    def toss_outs(self):
        out = [taker(r) for r in self.clues for p in r.fallen if r.fallen[p] < 0]
        counts = {p: out.count(p) for p in self.ring}
        return [(p, None, counts[p]) for p in leaders(counts)]

    def waiting(self):
        return [(None, None, len(self.game.queue))]

    def next_entry(self):
        return [(None, None, self.game.next_entry - len(self.clues))] if self.game.queue else []

    def _able(self):
        limits = self.show.need(Wager).limits
        return [p for p in limits if self.ring[p] + limits[p].most >= max(self.ring.values())]

    def final_open(self):
        return [(None, None, len(self._able()))]

    def final_level(self):
        return self.level() if len(self._able()) == 2 else []

    def final_chase(self):
        chasers = [p for p in self._able() if p != self.leader]
        return [(self.leader, *chasers, None)] if self.leader and len(chasers) == 1 else []

    def final_runaway(self):
        return [(self.leader, None, None)] if self._able() == [self.leader] else []


class Checking(Table):
    record = Record

    def __init__(self, *arguments, **settings):
        self.kinds, self.while_live = set(), None
        super().__init__(*arguments, commentary="lively", **settings)

    def stepped(self, given, facts):
        assert len(remarks.foreseen(self.show, SCRIPT)) <= 2  # A room asks in any state.
        if self.show.game and self.show.game.live:
            self.while_live = self.show.game.ring
        spoken = [cue for cue in self.show.cues if cue.event.startswith("remark_")]
        if timed := [cue for cue in spoken if cue.at is not None]:
            assert timed[-1].ends - timed[0].at <= 3000
            assert all(cue.clip for cue in timed)
            assert self.stage in ("pick", "intermission")
            assert (self.show.stage.opens or timed[-1].ends) >= timed[-1].ends
        for cue in (cue for cue in spoken if not cue.event.endswith("_reply")):
            kind = cue.event.removeprefix("remark_").removesuffix("_too")
            said, true = read_back(self.show, cue), getattr(self.record(self), kind)()
            fits = (all(a in (None, b) for a, b in zip(said, one, strict=True)) for one in true)
            assert any(fits), (cue.text, true)
            self.kinds.add(kind)


@pytest.mark.parametrize(
    ("game", "seed"),
    [
        *seeds(range(30), 3, "rumble"),
        *seeds(range(10), 1, "classic"),
        *seeds(range(10), 1, "teams"),
        *seeds(range(6), 1, "own-rumble"),
        *seeds(range(6), 1, "own-classic"),
    ],
)
def test_every_remark_is_true_whatever_anybody_does(game, seed):
    assert play_at_random(Checking, seed, game).stage == "over"


def robots(make_table, preset, players, seed):
    table = make_table(0, preset, seed=str(seed))
    table.give(i.ConsolePresence(True))
    for n in range(players):
        table.console(m.AddRobot(("rookie", "champion")[n % 3 == 0]))
    return table.start()


@pytest.mark.slow
def test_every_kind_is_said_and_stays_true_when_rulings_are_reversed():
    heard = set()
    for preset, players, matches in (("tournament", 8, 3), ("chaos", 6, 6), ("television", 4, 12)):
        for seed in range(matches):
            table = robots(Checking, preset, players, seed)
            while table.stage != "over":
                table.wake()
                ruling = table.show.ruling
                if ruling and ruling.id % 11 == 0 and not ruling.reversed:
                    with suppress(Refused):
                        table.console(m.Reverse(ruling.id))
            heard |= table.kinds
    events = (event.removeprefix("remark_") for event in SCRIPT.parts if "remark_" in event)
    kinds = {event for event in events if not event.endswith(("_too", "_reply"))}
    assert kinds - heard - PAST <= {"final_level", "final_open"}  # Robots seldom finish so close.
