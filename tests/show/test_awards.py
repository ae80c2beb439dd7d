"""The awards and best moments, against what the facts of a match say by themselves."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import groupby
from random import Random

import msgspec
import pytest

from hostless import views
from hostless.games.feats import Feats
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show.facts import Ended, Pressed, Ruled, settlements
from hostless.show.state import Show
from hostless.structs import replace
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.table import RIGHT, WRONG, Table
from tests.views.classic_matches import eventful


@pytest.fixture
def whole_pool(monkeypatch):
    """Every award that can be given is."""
    monkeypatch.setattr("hostless.show.awards._AWARDS", 99)


def standings(table):
    return views.for_standings("ROOM", "match", table.facts)


def end(table):
    table.console(m.End())
    return standings(table)


def awarded(final):
    return {award.kind: (award.players, award.number) for award in final.awards}


def moments(final):
    return {row.player: row.best_moment for row in final.rows}


def take(table, *takers):
    for taker in takers:
        table.pick()
        table.answer(taker, RIGHT)
    return table


def verdicts(ruling):
    """Who was right or wrong on a clue. Whoever answered after the one it names is neither."""
    for attempt in ruling.attempts:
        yield attempt.player, attempt.correct
        if ruling.kind != "write_in" and attempt.player == ruling.player:
            return


def from_the_facts(facts):
    """Each kind of award's figures by player, worked out with neither the rules nor the story."""
    kinds = defaultdict(Counter)

    def best(kind, player, figure):
        kinds[kind][player] = max(kinds[kind][player], figure)

    settled, answers = settlements(facts), Counter()
    board = [ruling for ruling in settled if ruling.kind != "write_in"]
    takers = [ruling.player if ruling.outcome == "correct" else None for ruling in board]
    for taker, run in groupby(takers):
        best("streak", taker, len(list(run)) if taker else 0)
    for ruling, taker in zip(board, takers, strict=True):
        kinds["survived"].update(list(ruling.before))
        kinds["daily_doubles"].update(list(ruling.wagers))
        if taker in ruling.before:  # Not one who joined during the clue.
            best("haul", taker, ruling.played[taker] - ruling.before[taker])
            kinds["toss_outs"][taker] += len(ruling.fallen)
    for ruling in settled:
        for player, correct in verdicts(ruling):
            answers[player] += 1
            kinds["correct"][player] += correct
            best("wager", player, ruling.wagers.get(player, 0) * correct)
    for player, count in answers.items():
        kinds["sharpest"][player] = Fraction(100 * kinds["correct"][player], count) * (count >= 5)
    for press in facts:
        if isinstance(press, Pressed) and press.ms >= 0:
            kinds["fastest"][press.player] = min(press.ms, kinds["fastest"].get(press.player, 1e9))
    return kinds


def climbs(facts, player):
    """Every rise in a player's score that ended with them taking a clue and the lead."""
    scores = []
    for ruling in settlements(facts):
        if player in ruling.after:
            score = ruling.after[player]
            if ruling.player == player and sorted(ruling.after.values())[-2:].count(score) == 1:
                yield from (score - low for low in scores if score == max(ruling.after.values()))
            scores.append(score)


def check(table):
    final, facts = standings(table), from_the_facts(table.facts)
    facts["drained"] = {row.player: getattr(row, "drained", 0) for row in final.rows}
    for award in final.awards:
        if award.kind == "recovery":
            assert all(award.number in climbs(table.facts, player) for player in award.players)
        else:
            figures = facts[award.kind]
            top = (min if award.kind == "fastest" else max)(figures.values())
            assert set(award.players) == {p for p, figure in figures.items() if figure == top}
            assert award.number == (top if award.kind == "fastest" else int(top))
    assert all(row.best_moment.endswith(".") for row in final.rows)
    return final


def with_reversals(preset, seed):
    """Robots play a whole match, in which a console reverses one ruling in five."""
    luck, table = Random(seed), Table(1, preset, seed=str(seed), **SHORT[preset])
    for _ in range(4):
        table.console(m.AddRobot(luck.choice(["rookie", "champion"])))
    table.start()
    seen = set()
    while table.stage != "over":
        table.wake()
        ruling = table.show.ruling
        if table.stage == "pick" and ruling and ruling.play.id not in seen:
            seen.add(ruling.play.id)
            if ruling.play.attempts and luck.random() < 0.2:
                table.console(m.Reverse(ruling.id))
    return table


SHORT = {
    "tournament": {"stake": 1500, "entry_interval": 4},
    "television": {"rounds": 1, "daily_doubles": 3},
}


@pytest.mark.parametrize("seed", seeds(range(12), quick=2))
@pytest.mark.parametrize("preset", SHORT)
def test_a_whole_match_has_three_awards_that_its_facts_support(preset, seed):
    table = with_reversals(preset, seed)
    assert any(isinstance(fact, Ruled) and fact.reversed for fact in table.facts)
    assert len(check(table).awards) == 3


@pytest.mark.parametrize("seed", seeds(range(12), quick=1))
@pytest.mark.parametrize("preset", SHORT)
def test_so_would_any_other_award_in_the_pool_be(preset, seed, whole_pool):
    table = with_reversals(preset, seed)
    assert len(check(table).awards) > 3


@pytest.mark.parametrize("seed", seeds(range(20), quick=2))
@pytest.mark.parametrize("game", ["rumble", "classic"])
def test_awards_are_true_whatever_people_and_consoles_do(game, seed, whole_pool):
    table = play_at_random(Table, seed, game)
    final = standings(table)
    facts = from_the_facts(table.facts)
    for kind, (players, number) in awarded(final).items():
        if kind in ("streak", "fastest"):
            assert {facts[kind][player] for player in players} == {number}
            assert number == (min if kind == "fastest" else max)(facts[kind].values())
        assert not any(row.removed for row in final.rows if row.player in players)
    assert all(award.sentence in views.as_text(final, None) for award in final.awards)


def test_a_match_in_which_nothing_happened_has_no_awards():
    table = Table().start()
    final = end(table)
    assert final.awards == []
    assert set(moments(final).values()) == {"Was part of the show."}
    assert not any(cue.event.startswith("award") for cue in table.show.cues)


def test_awards_are_spread_about():
    table = take(Table().start(), "p1", "p1", "p1")
    table.pick((3, 4))
    table.answer("p2", RIGHT)
    table.pick()
    table.press("p3", 20)
    given = awarded(end(table))
    assert given == {
        "haul": (["p2"], given["haul"][1]),
        "fastest": (["p3"], 20),
        "streak": (["p1"], 3),
    }


def test_a_walk_back_takes_a_streak_away():
    table = take(Table().start(), "p1", "p1")
    table.console(m.Reverse(table.show.ruling.id))
    assert "streak" not in awarded(end(table))


def test_a_tie_shares_an_award_unless_everybody_is_in_it(whole_pool):
    given = awarded(end(take(Table().start(), "p1", "p1", "p2", "p2")))
    assert sorted(given["streak"][0]) == ["p1", "p2"]
    assert "survived" not in given


def test_what_a_removed_player_did_best_is_awarded_to_nobody(whole_pool):
    table = take(Table().start(), "p1", "p1", "p1", "p2", "p2")
    table.console(m.Remove("p1"))
    assert "streak" not in awarded(end(table))


def test_a_person_comes_before_a_robot():
    table = take(Table().start(), "p1", "p1", "p1")
    table.pick()
    table.press("p3", 20)
    for robot in ("p1", "p2"):
        seat = replace(table.show.seats[robot], robot="rookie")
        table.show = replace(table.show, seats=table.show.seats | {robot: seat})
    assert end(table).awards[0].players == ["p3"]


def test_the_boldest_wager_is_one_that_won_once_the_room_had_its_say():
    final = standings(table := eventful())
    bo = next(row.player for row in final.rows if row.name == "Bo")
    assert awarded(final)["wager"] == ([bo], 150)
    check(table)


def test_a_match_that_was_stored_midway_without_bests_claims_none(whole_pool):
    table = take(Table().start(), "p1", "p1", "p1")
    table.show = replace(table.show, story=replace(table.show.story, feats=Feats()))
    given = awarded(end(take(table, "p2", "p2")))
    assert given["correct"] == (["p1"], 3)
    assert not given.keys() & {"streak", "haul"}


def test_someone_who_never_took_a_clue_has_a_best_moment():
    table = Table(5, entry_interval=15).start()
    taker, trier, near = table.ring
    table.pick()
    table.press(trier, 150)
    table.press(near, 162.5)
    while table.stage == "race":
        table.wake()
    table.into_stage()
    table.send(trier, m.Answer(table.turn, WRONG))
    table.answer(taker, RIGHT)
    best = moments(end(table))
    assert best[trier] == "Won 1 race to the buzzer."
    assert best[near] == "Buzzed just 12.5 ms behind the winner of a race."


def test_someone_who_never_buzzed_is_praised_for_lasting():
    final = end(take(Table().start(), "p1", "p1", "p1"))
    assert moments(final)["p2"] == "Lasted 3 clues in the ring."
    assert moments(final)["p1"] == "Took 3 clues in a row."


def test_the_view_says_when_each_award_is_spoken():
    table = take(Table().start(), "p1", "p1", "p2")
    table.answers_effects = False
    final = end(table)
    assert [each.get("pending") for each in table.view("p1")["stage"]["awards"]] == [True] * 3
    for cue in table.show.cues:
        table.give(i.Rendered(cue.id, "clip", 2000))
    staged = table.view("p1")["stage"]["awards"]
    assert [each["at"] for each in staged] == [cue.at for cue in table.show.cues[-3:]]
    for award, cue in zip(final.awards, table.show.cues[-3:], strict=True):
        assert all(f"Name {player}" in cue.text for player in award.players)
    assert msgspec.json.decode(msgspec.json.encode(table.show), type=Show) == table.show
    table.now += 60_000
    table.give(i.Tick())
    assert table.view("p1")["stage"]["awards"] == msgspec.to_builtins(final.awards)


def test_playing_again_cuts_the_awards_off():
    table = take(Table().start(), "p1", "p1", "p2")
    table.answers_effects = False
    end(table)
    first, *waiting = table.show.cues
    table.give(i.Rendered(first.id, "clip", 2000))
    table.console(m.PlayAgain())
    for cue in waiting:
        table.give(i.Rendered(cue.id, "clip", 2000))
    assert (table.stage, table.show.cues, table.show.story.feats) == ("lobby", (), Feats())


def test_an_ending_that_was_stored_without_awards_opens_with_none():
    table = take(Table().start(), "p1", "p1")
    end(table)
    stored = next(fact for fact in table.facts if isinstance(fact, Ended)).standings
    del stored["awards"]
    for row in stored["rows"]:
        del row["best_moment"]
    final = standings(table)
    assert (final.awards, set(moments(final).values())) == ([], {""})
    assert "Fastest buzz" in views.as_text(final, None)


def with_a_bench(people, scorers):
    """One clue, which the first `scorers` of the queue get right from the bench, and one wrong."""
    table = Table(people, entry_interval=15).start()
    table.pick((0, 1))
    table.into_stage()
    for player, words in zip(table.queue, [RIGHT] * scorers + [WRONG], strict=False):
        table.send(player, m.BenchAnswer(table.show.play.id, words))
    table.answer(table.ring[0], RIGHT)
    return table


def test_the_bench_has_an_award_besides_if_anybody_scored_there():
    table = with_a_bench(5, scorers=1)
    take(table, table.ring[0], table.ring[0])
    scorer, trier = table.queue
    final = end(table)
    assert len(final.awards) == 4
    assert (final.awards[-1].kind, final.awards[-1].players) == ("bench", [scorer])
    assert final.awards[-1].number == final.bench[0].score == 200
    assert moments(final)[scorer] == "Scored 200 points from the bench."
    assert moments(final)[trier] == "Had a go at 1 clue from the bench."
    assert f"Name {scorer}" in table.said[-1]
    lines = views.as_text(final, None).splitlines()
    assert f"Best on the bench: Name {scorer}. Scored 200 points from the bench." in lines
    assert lines[-1] == f"The bench: 1. Name {scorer} (200)"
    assert "bench" not in awarded(end(with_a_bench(5, scorers=0)))


def test_a_crowd_that_ties_on_the_bench_is_counted_and_not_named():
    table = with_a_bench(12, scorers=8)
    final = end(table)
    assert len(final.awards[-1].players) == 8
    assert "8 players" in table.said[-1]
    assert "Best on the bench: 8 players." in views.as_text(final, None)
