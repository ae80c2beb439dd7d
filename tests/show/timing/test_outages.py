"""Restarts, freezes and short delays, none of which may cost anybody anything."""

from copy import copy
from random import Random

import pytest

from hostless import games
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import deadline
from hostless.show import inputs as i
from hostless.show.facts import Ruled
from hostless.show.timing import clocks
from hostless.views.finished.log import log
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.classic.table import ASKED, in_the_final, writing
from tests.show.table import RIGHT, SCRIPT, WRONG, Table

LENGTHS = (3_000, 8_000, 200_000, 86_400_000)


@pytest.fixture
def table():
    table = Table().start()
    table.pick()
    return table


def online(table):
    return [player for player, seat in table.show.seats.items() if seat.can_speak]


def lose(table, ms, kind=i.Stalled, *cause):
    table.now += ms
    table.give(kind(ms, *cause))


def come_back(table, players=None):
    """Their connections answer, and play goes on."""
    for player in players or online(table):
        table.give(i.Presence(player, True))
    while table.show.awaited is not None and not table.show.empty:
        table.wake()


def entered(show):
    """Every vote, wager and response that is not on a clue which a restart would replace."""
    stage = [getattr(show.stage, name, None) for name in ("votes", "wagers", "done")]
    final = show.play if show.play and show.play.is_write_in else None
    return stage, final and (final.clue, final.wagers, final.written)


class Interrupted(Table):
    """After a step, often has a copy of itself suffer an outage, and checks what it came to."""

    def __init__(self, *arguments, seed, **settings):
        self.luck, self.stages = Random(seed), set()
        super().__init__(*arguments, seed=seed, **settings)

    def stepped(self, given, facts):
        show = self.show
        rare = self.stage in ("ballot", "wager", "write_in", "reveal")
        waiting = (due := deadline(show)) is None or due > self.now
        if show.game and self.stage != "over" and waiting and (rare or self.luck.random() < 0.15):
            self.stages.add(self.stage)
            twin = copy(self)
            twin.__class__, twin.facts, twin.said = Table, [], []
            suffer(
                twin, self.luck.choice(["restart", "freeze", "store"]), self.luck.choice(LENGTHS)
            )


def suffer(table, cause, ms):
    before, people = table.show, online(table)
    if cause == "restart":
        table.now += ms
        table.give(i.Restarted())
    else:
        lose(table, ms, i.Stalled, cause)
    table.give(i.Tick())
    assert table.show.paused
    for player in people:
        table.give(i.Presence(player, True))
    if table.show.awaited is not None and people:
        table.now = max(table.now, deadline(table.show))
    # Stop short of the clock that resuming starts, which may rightly have nothing to wait for.
    table.answers_effects = False
    table.give(i.Tick())
    after = table.show

    if cause == "restart" and before.stage.name in ("race", "answer"):
        ruling = before.live_ruling
        assert (table.stage in ("race", "answer"), after.game.clues) == (False, before.game.clues)
        assert not ruling or table.show.ruling.by == "server"
        assert all(games.scores(after.game)[p] >= score for p, score in before.game.ring.items())
        return
    assert not any(isinstance(fact, Ruled) for fact in table.facts)
    assert games.scores(after.game) == games.scores(before.game)
    if after.stage.name == before.stage.name:
        assert entered(after) == entered(before)
    else:  # It had all that it was waiting for, or a round's time was up already.
        assert before.human or before.stage.name in ("race", "pick", "spotlight")
    if not after.paused and after.stage.opens is not None:
        assert after.stage.opens >= table.now
    if before.round_clock and after.stage.name == before.stage.name:
        left = before.round_clock.left_ms - (table.now - ms - (before.round_clock.since or 0))
        assert after.round_clock.left_ms >= min(left, before.round_clock.left_ms)


@pytest.mark.parametrize(
    ("game", "seed"), [*seeds(range(20), 2, "rumble"), *seeds(range(12), 2, "classic")]
)
def test_an_outage_of_any_length_at_any_step_charges_nobody_and_loses_nothing(game, seed):
    assert {"pick", "race"} <= play_at_random(Interrupted, seed, game).stages


def test_an_answer_that_waited_out_a_freeze_is_taken(table):
    player = table.ring[0]
    table.win_race(player)
    lose(table, 8000)
    table.send(player, m.Answer(table.turn, RIGHT))
    assert table.show.ruling.outcome == "correct"
    with pytest.raises(Refused, match="is paused"):
        table.pick()


@pytest.mark.parametrize(("kind", "ms"), [(i.Delayed, 900), (i.Stalled, 8000)])
def test_presses_that_waited_keep_their_own_times(table, kind, ms):
    slow, quick, _ = table.ring
    table.into_stage(10)
    race = table.show.race.id
    lose(table, ms, kind)
    table.send(slow, m.Press(race, 300))
    table.now += 5
    table.send(quick, m.Press(race, 200))
    come_back(table)
    while table.stage == "race":
        table.wake()
    assert (table.show.stage.player, table.show.race.buzzes[quick].ms) == (quick, 200)


@pytest.mark.parametrize("cause", ["freeze", "store"])
def test_a_race_that_nobody_could_run_is_read_again(table, cause):
    table.into_stage(10)
    lose(table, 8000, i.Stalled, cause)
    come_back(table)
    assert (table.stage, table.show.cues[-1].event, table.show.ruling) == ("race", "clue", None)


def test_a_delay_is_added_to_the_clock_and_nobody_is_told(table):
    table.win_race(table.ring[0])
    turn, due, said = table.turn, clocks.stage_deadline(table.show), len(table.said)
    table.now = due - 100
    lose(table, 2000, i.Delayed)
    assert (table.turn, clocks.stage_deadline(table.show)) == (turn, due + 2000)
    assert (len(table.said), table.show.paused) == (said, False)


def test_a_delay_in_the_middle_of_a_reading_does_not_slow_the_race(table):
    table.now = table.show.stage.opens - 200
    lose(table, 100, i.Delayed)
    assert table.show.stage.delayed_ms == 0


def test_a_server_that_is_always_late_still_moves_on(table):
    table.into_stage()
    for _ in range(40):
        lose(table, 500, i.Delayed)
    assert table.show.ruling.outcome == "stumper"


def test_after_a_freeze_play_waits_for_a_connection_that_only_looks_alive(table):
    lose(table, 600_000)
    for player in ("p1", "p2"):
        table.give(i.Presence(player, True))
    table.until(table.now + 14_900)
    assert "The server froze" in table.view("p1")["room"]["notice"]
    table.until(table.now + 100)
    assert not table.show.paused


@pytest.mark.parametrize(("returns", "words"), [(True, "gu"), (False, "")])
def test_half_typed_words_are_kept_only_for_a_typist_who_can_finish_them(table, returns, words):
    typist, *others = table.ring
    table.win_race(typist)
    table.send(typist, m.Typing(table.turn, "gu"))
    lose(table, 60_000)
    table.give(i.Presence(typist, returns))
    come_back(table, others)
    assert (table.stage, table.show.stage.words, table.show.ruling) == ("answer", words, None)


def test_the_room_is_told_of_a_restart_aloud_in_the_news_and_in_the_log(table):
    table.answer(table.ring[0], WRONG)
    table.restart(10_000)
    view = table.view("p1")
    assert [e["kind"] for e in view["news"]["events"]] == ["server_restarted", "clue_replaced"]
    assert (view["ruling"]["by"], "reversed" in view["ruling"]) == ("server", False)
    assert table.show.cues[0].text in SCRIPT.parts["server_restarted"].templates
    [entry, *_] = log(table.facts, table.show.seats_of)
    assert entry.steps[-1].text.startswith("The server restarted.")


def test_a_room_that_was_put_away_empty_does_not_blame_the_server(table):
    for player in table.ring:
        table.give(i.Presence(player, False))
    table.until(table.now + 300_000)
    table.restart()
    assert [event.kind for event in table.show.news.events] == ["clue_replaced"]


def test_a_ballot_keeps_its_votes_and_has_its_time_again(table):
    first, second, third = table.ring
    table.answer(first, WRONG)
    table.answer(second, RIGHT)
    table.object(first, third)
    table.send(first, m.Vote(table.turn, first))
    table.restart(60_000)
    stage = table.view(first)["stage"]
    assert (table.show.stage.votes, stage["deadline"] - stage["opens"]) == ({first: first}, 15_000)


def test_a_wager_changed_in_an_outage_counts_though_the_last_other_one_arrives_first():
    table = in_the_final("board-game")
    for player in ("p1", "p2"):
        table.wager(player, 400)
    table.restart(60_000)
    table.into_stage()
    table.wager("p3", 400)
    table.until(table.now + 1000)
    table.wager("p1", 1200)
    assert table.run_to("write_in").show.play.wagers == {"p1": 1200, "p2": 400, "p3": 400}


def test_a_final_keeps_its_clue_wagers_and_responses_and_waits_for_one_who_had_just_dropped():
    table = writing("television")
    table.send("p1", m.Write(table.turn, ASKED, done=True))
    table.send("p2", m.Write(table.turn, ASKED, done=True))
    table.give(i.Presence("p3", False))
    before = entered(table.show)
    table.now += 600_000
    table.give(i.Restarted())
    come_back(table, ["p1", "p2"])
    assert (entered(table.show), table.allowed) == (before, 30_000)
