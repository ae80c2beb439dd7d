"""What a console can and cannot do to a Final, from the board's last ruling to the last call."""

import pytest

from hostless import views
from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.table import (
    ASKED,
    MISTAKEN,
    before_the_final,
    in_the_final,
    on_a_double,
    refused,
    revealing,
    writing,
)

BEFORE, SETTLED = [3000, 1000, 2000], [4200, 1400, 0]


def after_the_board(preset, **settings):
    """p3 has just taken the last clue, which makes $3,000, $1,000 and $2,000."""
    table = before_the_final(preset, scores=(3000, 1000, 1000), **settings)
    table.pick()
    table.answer("p3", ASKED)
    return table


def partly_revealed(preset, stages_on=1, **settings):
    table = revealing(preset, **settings)
    for _ in range(stages_on):
        table.next_stage()
    return table


def last_call(preset, **settings):
    return revealing(preset, **settings).run_to("closing")


CHANGES = {
    "reverse": lambda table: table.console(m.Reverse(table.show.ruling.id)),
    "throw out": lambda table: table.console(m.ThrowOut(table.show.ruling.play.id)),
    "object": lambda table: table.object("p1", "p2"),
}


@pytest.mark.parametrize(
    ("change", "stage", "score"),
    [("reverse", "intermission", 0), ("throw out", "pick", 1000), ("object", "intermission", 0)],
)
def test_the_last_ruling_can_be_changed_for_a_few_seconds(preset, change, stage, score):
    table = after_the_board(preset)
    assert (table.stage, table.allowed, table.show.play) == ("intermission", 6000, None)
    assert table.watch["ruling"].keys() >= {"objection", "reversal"}
    table.into_stage(5999)
    CHANGES[change](table)
    assert (table.stage, table.scores) == (stage, [3000, 1000, score])


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("stage", ["wager", "write_in", "reveal"])
def test_once_the_final_opens_the_last_ruling_stands(preset, stage, change):
    table = after_the_board(preset).run_to("wager")
    table.wager("p1", 600)
    table.run_to(stage)
    with refused("illegal", "The Final has opened"):
        CHANGES[change](table)
    ruling = table.watch["ruling"]
    assert (ruling["sealed"], ruling.keys() & {"objection", "reversal"}) == (True, set())


def test_an_earlier_objection_does_not_carry_when_the_others_leave_the_final(preset):
    table = after_the_board(preset, absent_seconds=5)
    table.object("p1")
    table.run_to("wager").wager("p1", 600)
    for player in ("p2", "p3"):
        table.give(i.Presence(player, False))
    assert table.run_to("over").scores == [2400, 1000, 2000]


def test_a_pause_holds_the_last_ruling_open(preset):
    table = after_the_board(preset)
    table.console(m.Pause())
    table.now += 60_000
    CHANGES["reverse"](table)
    table.console(m.Resume())
    assert (table.stage, table.allowed, table.scores[2]) == ("intermission", 6000, 0)


@pytest.mark.parametrize("ending", [i.FromConsole(None, m.End()), i.Expired()])
@pytest.mark.parametrize("stages_on", range(6))
def test_ending_in_the_reveal_settles_no_wager_until_all_are(preset, stages_on, ending):
    table = partly_revealed(preset, stages_on)
    settled = table.stage == "closing"
    table.give(ending)
    rows = sorted(views.for_standings("ROOM", "match", table.facts).rows, key=lambda r: r.player)
    assert [row.score for row in rows] == (SETTLED if stages_on == 5 else BEFORE)
    assert [row.final_wager is not None for row in rows] == [settled] * 3
    assert (views.for_history(table.facts).log[-1].number is not None) == settled


def test_an_adjustment_in_the_last_call_changes_the_winner_and_starts_the_call_again(preset):
    table = last_call(preset)
    table.into_stage(9000)
    table.console(m.Adjust("p2", 2800))
    assert (table.watch["stage"]["winners"], table.allowed) == (["p1", "p2"], 10_000)
    table.console(m.Adjust("p1", -200))
    standings = views.for_standings("ROOM", "match", table.run_to("over").facts)
    assert standings.winners == ["p2"]
    assert [(row.player, row.score) for row in standings.rows[:2]] == [("p2", 4200), ("p1", 4000)]


def test_an_adjustment_does_not_give_the_win_to_someone_who_came_too_late_to_play():
    table = in_the_final("television", scores=(-200, -400))
    table.join()
    table.console(m.Adjust("p2", 300))
    assert table.watch["stage"]["winners"] == ["p2"]


def test_a_wager_follows_an_adjusted_score_and_only_its_player_is_told(preset):
    table = in_the_final(preset)
    table.wager("p1", 3000)
    table.wager("p2", 400)
    table.console(m.Adjust("p2", -200))
    table.console(m.Adjust("p1", -1000))
    assert table.view("p1")["me"].items() >= {"wager": 2000, "wager_adjusted": True}.items()
    assert "wager_adjusted" not in table.view("p2")["me"]
    table.console(m.Adjust("p1", 1000))
    assert table.view("p1")["me"]["wager"] == 3000
    table.wager("p1", 600)
    assert "wager_adjusted" not in table.view("p1")["me"]
    table.console(m.Adjust("p2", -800))
    assert (table.watch["stage"]["placed"], table.view("p2")["me"]) == (["p1"], {"player": "p2"})


@pytest.mark.parametrize("reach", [writing, revealing])
def test_a_wager_that_is_in_cannot_be_more_than_an_adjusted_score(preset, reach):
    table = reach(preset)
    table.console(m.Adjust("p3", -1400))
    assert table.view("p3")["me"].items() >= {"wager": 600, "wager_adjusted": True}.items()
    table.run_to("closing")
    assert (table.watch["ruling"]["answers"][1]["wager"], table.scores[2]) == (600, 0)
    table.console(m.Reverse(table.show.ruling.id, "p3"))
    assert table.scores[2] == 1200


@pytest.mark.parametrize("stage", ["wager", "answer"])
def test_everyone_sees_a_daily_double_s_wager_follow_the_score(preset, stage):
    table = on_a_double(preset)
    holder = table.holder
    table.wager(holder, 2000, sure=False)
    table.run_to(stage).console(m.Adjust(holder, -800))
    watch = table.watch
    assert (watch["stage"].get("amount") or watch["clue"]["wagers"][holder]) == 1200
    table.run_to("answer").into_stage()
    table.send(holder, m.Answer(table.turn, ASKED))
    assert table.show.game.ring[holder] == 2400


@pytest.mark.parametrize(
    "reach", [after_the_board, in_the_final, writing, revealing, partly_revealed, last_call]
)
def test_the_host_changes_at_once_at_any_point(preset, reach):
    table = reach(preset)
    before = (table.stage, table.show.game, table.show.wagers)
    for human in (True, False):
        table.console(m.SetHost(human))
        assert (table.show.human, "take_over" in table.saying) == (human, not human)
        assert (table.stage, table.show.game, table.show.wagers) == before
    assert table.run_to("over").show.stage.winners


def test_a_new_host_reads_a_final_again_only_if_its_clock_has_not_started(preset):
    table = writing(preset)
    table.write("p1", ASKED, done=True)
    table.console(m.SetHost(True))
    assert (table.watch["stage"]["unarmed"], table.watch["stage"]["done"]) == (True, ["p1"])
    table.console(m.SetHost(False))
    assert (table.saying, table.allowed) == (["take_over", "clue", "write_in"], 30_000)
    table.into_stage(1000)
    stage = table.watch["stage"]
    table.console(m.SetHost(True))
    assert table.watch["stage"] == stage


def test_a_person_who_takes_over_in_the_reveal_gives_its_ruling(preset):
    table = revealing(preset)
    table.console(m.SetHost(True))
    table.until(table.now + 10_000)
    table.console(m.Rule(table.turn, False))
    assert table.scores == [3000, 600, 2000]


def test_the_view_says_whom_reverse_would_rule_on_and_how(preset):
    raced = before_the_final(preset)
    raced.pick()
    raced.answer("p1", MISTAKEN)
    raced.answer("p2", ASKED)
    for table in (raced, last_call(preset)):
        for _ in range(2):
            promised = table.watch["ruling"]["reversal"]
            CHANGES["reverse"](table)
            ruling = table.show.ruling
            outcome = "correct" if promised.get("correct") else "wrong"
            assert (ruling.player, ruling.outcome) == (promised["player"], outcome)
