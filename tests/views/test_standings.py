import csv
import io

import pytest

from hostless import views
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.structs import replace
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.table import RIGHT, WRONG, Table
from tests.views import sent
from tests.views.classic_matches import eventful, seated, tied, until_stage

ORIGIN = "https://quiz.example.org:8443"


class Witness(Table):
    """Notes the ring as each clue finally settled, from the game and not from the facts."""

    def __init__(self, *arguments, **settings):
        self.rings = {}
        super().__init__(*arguments, **settings)

    def stepped(self, given, facts):
        game, ruling = self.show.game, self.show.ruling
        if any(hasattr(fact, "outcome") for fact in facts):
            self.rings = {n: ring for n, ring in self.rings.items() if n <= game.clues}
            if game.clues > ruling.checkpoint.clues:
                self.rings[game.clues] = (set(ruling.checkpoint.ring), game.ring)


def standings(table):
    return sent.for_standings("ROOM", "match", table.facts)


def exported(table):
    return views.for_standings("ROOM", "match", table.facts)


def ended(table):
    table.console(m.End())
    return sent.for_history(table.facts)


def named(*names):
    table = Table(0)
    for name in names:
        table.join(name)
    ended(table.start())
    return exported(table)


def sheet(standings):
    return list(csv.DictReader(io.StringIO(views.as_csv(standings).decode("utf-8-sig"))))


@pytest.mark.parametrize("seed", seeds(range(40), quick=8))
def test_the_chart_and_the_log_agree_with_the_game(seed):
    table = play_at_random(Witness, seed)
    final, history = standings(table), sent.for_history(table.facts)
    counted = [entry for entry in history["log"] if "number" in entry]
    assert [entry["number"] for entry in counted] == list(range(1, final["clues"] + 1))

    for row in final["rows"]:
        player, stays = row["player"], history["chart"][row["player"]]
        assert not stays or stays[-1]["scores"][-1] == row["score"]
        assert sum(len(stay["scores"]) - 1 for stay in stays) == row["survived"]
        taken = [e for e in counted if (e["outcome"], e.get("player")) == ("correct", player)]
        assert len(taken) == row["correct"]
        steps = [step for entry in history["log"] for step in entry.get("steps", ())]
        times = [p["ms"] for s in steps for p in s.get("presses", ()) if p["player"] == player]
        assert len(times) == row["attempts"] + row["early"]
        assert min((ms for ms in times if ms >= 0), default=None) == row.get("best_ms")

        drawn = {n: score for s in stays for n, score in enumerate(s["scores"], s["from"])}
        played = {s["from"] + n for s in stays for n in range(1, len(s["scores"]))}
        assert played == {n for n, (before, _) in table.rings.items() if player in before}
        for n, (_, ring) in table.rings.items():
            if player in ring and n != max(drawn):
                assert drawn[n] == ring[player]


@pytest.mark.parametrize("seed", seeds(range(20), quick=4))
def test_the_classic_chart_and_log_agree_with_the_game(seed):
    table = play_at_random(Witness, seed, "classic")
    final, history = standings(table), sent.for_history(table.facts)
    counted = [entry for entry in history["log"] if "number" in entry]
    assert [entry["number"] for entry in counted] == list(range(1, final["clues"] + 1))

    for row in final["rows"]:
        player, stays = row["player"], history["chart"][row["player"]]
        wagers = [
            (e["manner"], e["wagers"][player]) for e in counted if player in e.get("wagers", ())
        ]
        assert sum(manner == "solo" for manner, _ in wagers) == row["daily_doubles"]
        assert dict(wagers).get("write_in") == row.get("final_wager")
        assert not stays or stays[-1]["scores"][-1] == row["score"]
        drawn = {n: score for s in stays for n, score in enumerate(s["scores"], s["from"])}
        for n, (_, ring) in table.rings.items():
            if player in ring and n != max(drawn):
                assert drawn[n] == ring[player]


def test_objections_to_one_final_ruling_are_logged_together():
    *_, last = sent.for_history(eventful().facts)["log"]
    assert (last["manner"], last["wagers"]) == ("write_in", {"p2": 150, "p1": 50})
    assert [(s.get("outcome", s.get("players")), s["player"]) for s in last["steps"]] == [
        *(("wrong", "p2"), (["p2", "p3"], "p2"), ("correct", "p1"), ("correct", "p2"))
    ]


def test_a_daily_double_or_final_that_is_cut_short_is_logged_as_one():
    double = seated("Ann")
    double.pick(double.show.game.doubles[0])
    final = seated("Ann", round_minutes=0.1, daily_doubles=0)
    final.console(m.Adjust("p1", 200))
    until_stage(final, "wager")
    for table, manner in [(double, "solo"), (final, "write_in")]:
        entry = ended(table)["log"][-1]
        assert (entry["manner"], entry["outcome"]) == (manner, "cut_short")


def test_a_classic_match_is_exported_with_its_own_figures():
    final = exported(eventful())
    assert views.as_text(final, None).splitlines()[-6:-3] == [
        "1. Ann: $350 ($800 without wagers), 3 right",
        "1. Bo: $350 ($200 without wagers), 2 right",
        "3. <b>Cy: -$200 (-$200 without wagers), 0 right",
    ]
    ann, _, cy = sheet(final)
    assert list(ann)[:4] == ["Place", "Player", "Score", "Score without wagers"]
    assert "Toss-outs" not in ann
    assert (ann["Daily Doubles"], ann["Final wager"]) == ("1", "50")
    assert (cy["Score"], cy["Final wager"]) == ("-200", "")


def test_a_shared_win_names_every_winner():
    text = views.as_text(exported(tied("Ann", "Bo", "Cy")), None)
    assert text.splitlines()[1] == "Ann, Bo and Cy share the win!"


def test_nothing_is_given_before_the_end():
    table = Table(preset="arcade").start()
    table.pick()
    table.answer(table.ring[0], RIGHT)
    for view in (standings, lambda table: sent.for_history(table.facts)):
        with pytest.raises(Refused, match="No finished match"):
            view(table)
    race = ended(table)["log"][0]["steps"][0]
    assert race == {"kind": "race", "presses": [{"player": table.ring[0], "ms": 100}]}


def test_a_reversal_replaces_the_score_and_stays_in_the_log():
    table = Table(stake=1000).start()
    first, second, _ = table.ring
    table.pick((0, 0))
    table.answer(first, WRONG)
    table.object(first, second)
    history = ended(table)

    assert history["chart"][first] == [{"from": 0, "scores": [1000, 1200]}]
    (entry,) = history["log"]
    _, mike, objection, room = entry["steps"]
    assert (mike["by"], mike["outcome"], mike["heard"]) == ("mike", "wrong", WRONG)
    assert objection["players"] == [first, second]
    assert (room["by"], room["outcome"], room["reversed"]) == ("room", "correct", True)
    assert (entry["player"], entry["changes"][first]) == (first, 200)


def test_a_clue_thrown_out_or_cut_short_is_logged_but_never_counted():
    table = Table(stake=1000).start()
    first = table.ring[0]
    table.pick()
    table.answer(first, RIGHT)
    table.console(m.ThrowOut(table.show.ruling.play.id))
    table.pick()
    history = ended(table)
    outcomes = [(entry["outcome"], entry.get("number")) for entry in history["log"]]
    assert outcomes == [("thrown_out", None), ("cut_short", None)]
    assert history["chart"][first] == [{"from": 0, "scores": [1000]}]


def test_a_thrown_out_clue_is_no_reversal_even_if_it_was_stored_as_one():
    table = Table().start()
    table.pick()
    table.answer(table.ring[0], RIGHT)
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert "reversed" not in table.view("p1")["ruling"]
    table.facts = [
        replace(fact, reversed=True) if getattr(fact, "outcome", "") == "thrown_out" else fact
        for fact in table.facts
    ]
    last = ended(table)["log"][0]["steps"][-1]
    assert last == {"kind": "ruling", "outcome": "thrown_out", "by": "console"}


@pytest.mark.parametrize("game", ["rumble", "classic"])
@pytest.mark.parametrize("next_is_up", [False, True])
def test_the_chart_ends_on_an_adjustment_made_after_the_last_ruling(game, next_is_up):
    table = seated("Ann", "Bo", daily_doubles=0) if game == "classic" else Table(2).start()
    first, _ = table.ring
    table.pick((0, 0))
    table.answer(first, f"what is {RIGHT}")
    ruled = table.show.game.ring[first]
    if next_is_up:
        table.pick()
    table.console(m.Adjust(first, 300))
    (stay,) = ended(table)["chart"][first]
    assert stay["scores"][1:] == [ruled + 300]


def test_a_player_revived_straight_back_in_has_a_fall_and_a_new_stay():
    table = Table(2, stake=1000, revival=True, revival_share=0.5).start()
    first, second = table.ring
    table.console(m.Adjust(second, -900))
    table.pick((0, 4))
    table.answer(first, RIGHT)
    history = ended(table)
    stays = [{"from": 0, "scores": [100, -400]}, {"from": 1, "scores": [500]}]
    assert history["chart"][second] == stays
    assert (history["log"][0]["out"], history["log"][0]["entered"]) == ([second], {second: 500})


def test_a_match_ended_in_the_lobby_still_exports():
    table = Table()
    assert ended(table) == {"chart": {}, "log": []}
    assert sheet(exported(table)) == []
    assert "0 players" in views.as_text(exported(table), None)


def test_a_name_stays_text_in_a_spreadsheet_and_a_number_a_number():
    risky = ["=1+1", "+44", "-Al", "@Bo", "007", "1/2", "1e5", "$5", "(5)", "#N/A", "'Twas"]
    risky += ["TRUE", "May 5", "sept-2", "\N{FULLWIDTH EQUALS SIGN}A1"]
    plain = ["Zoë", 'Al "Bo", Cy', "Player 1", "May", "李", "🦊"]
    final = named(*risky, *plain, "Di;=A1")
    final.rows[0].score = -300

    assert views.as_csv(final).startswith(b"\xef\xbb\xbfPlace,Player,")
    rows = sheet(final)
    assert {row["Player"] for row in rows} == {*plain, *(f"'{n}" for n in risky), "Di;'=A1"}
    assert (rows[0]["Last score"], rows[0]["Missed"], rows[0]["Best time (ms)"]) == (
        "-300",
        "0",
        "",
    )


@pytest.mark.parametrize("letter", ["W", "🦊", "@", "ש"])
def test_the_text_fits_a_chat_message_with_every_player_and_the_link(letter):
    final = named(*(f"{letter * 18}{n:02}" for n in range(30)))
    for row in final.rows:
        row.survived, row.correct, row.toss_outs, row.best_ms = 120, 45, 12, 123.4
    text = views.as_text(final, ORIGIN)
    assert len(text.encode("utf-16-le")) <= 2 * 2000
    assert text.endswith(f"\n{ORIGIN}/standings/ROOM/match")
    lines = text.splitlines()[3:-1]
    assert [line.split(".")[0] for line in lines] == [str(row.place) for row in final.rows]
    assert lines[0].endswith(": 120 clues, 45 right, 12 toss-outs")


def test_a_name_calls_nobody_in_a_chat():
    assert "@everyone" not in views.as_text(named("@everyone", "Bo"), None)
