"""What the watch screen plays, and when, for the views of the real show."""

import json
import subprocess
from collections import namedtuple
from itertools import pairwise
from pathlib import Path

import pytest

from hostless import views
from hostless.library import Library
from hostless.protocol import messages as m
from hostless.protocol.section import as_json
from hostless.show import inputs as i
from tests.show.table import RIGHT, WRONG, Table
from tests.web.conftest import NODE
from tools.screenshots.match import Match

Played = namedtuple("Played", "name starts ends")
THEMES = {"p1": "surf", "p2": "waltz", "p3": "villain"}
AFTER_THE_VOICE_MS = 60


def follow(seen):
    command = [NODE, Path(__file__).with_name("follow-music.js")]
    printed = subprocess.check_output(command, input=json.dumps(seen), encoding="utf-8")
    return [Played(*each) for each in json.loads(printed)]


def names(played):
    return [each.name for each in played]


def lines(seen, *events):
    """Each cue of these events that was ever in a view, in order."""
    cues = {int(n): cue for _, view in seen for n, cue in view.get("cues", {}).items()}
    return [cue for _, cue in sorted(cues.items()) if cue["event"].startswith(events)]


class Watched(Table):
    """A table whose people have chosen their themes, and every view that its watch screen gets."""

    def __init__(self, preset="tournament", **settings):
        self.seen = []
        super().__init__(len(THEMES), preset, **settings)
        for player, name in THEMES.items():
            self.send(player, m.Theme(name))

    def stepped(self, given, facts):
        self.seen.append((self.now, as_json(views.for_watchers(self.context))))

    @property
    def starters(self):
        return [THEMES[player] for player in self.ring]

    def forget(self):
        del self.seen[:-1]


def test_the_bell_rings_at_once_and_each_starter_enters_to_their_theme():
    table = Watched().start()
    bell, *themes = follow(table.seen)
    assert (bell.name, bell.starts) == ("BELL", table.now)
    assert names(themes) == table.starters
    called = [cue["at"] + AFTER_THE_VOICE_MS for cue in lines(table.seen, "entrance")]
    assert [theme.starts for theme in themes] == called


def test_a_screen_that_stalls_on_its_first_board_loses_only_what_is_over():
    table = Watched().start()
    drawn = lines(table.seen, "entrance")[1]["at"] + 700
    late = [(drawn if "cues" in view else now, view) for now, view in table.seen]
    played = follow(late)
    assert names(played) == ["BELL", *table.starters[1:]]
    assert played[1].starts == drawn


def test_a_screen_that_opens_late_plays_nothing_old():
    table = Watched().start()
    first = next(n for n, (_, view) in enumerate(table.seen) if "news" in view)
    assert follow(table.seen[first:]) == []


def test_a_quick_pick_keeps_the_themes_and_the_read_stops_them():
    table = Watched().start()
    table.pick()
    played = follow(table.seen)
    assert names(played) == ["BELL", *table.starters]
    assert played[-1].ends < lines(table.seen, "clue")[-1]["at"]


def test_a_pause_stops_the_music_for_good():
    table = Watched().start()
    table.until(table.now + 500)
    table.console(m.Pause())
    table.console(m.Resume())
    assert follow(table.seen) == [("BELL", table.now - 500, table.now)]


def test_stings_end_before_the_buzzers_arm_or_a_microphone_opens():
    table = Watched().start()
    table.into_stage()
    table.pick()
    table.forget()
    table.answer("p1", WRONG)
    arms = table.show.race.arms
    table.answer("p2", RIGHT)
    wrong, right = follow(table.seen)
    assert (wrong.name, right.name) == ("WRONG", "RIGHT")
    assert wrong.ends < arms
    assert right.ends <= table.show.stage.opens - 400


def test_an_introduction_that_is_skipped_unsaid_does_not_lend_its_theme_to_the_next():
    table = Watched("television")
    table.answers_effects = False
    table.start()
    table.answers_effects = True
    table.give(i.Rendered(table.show.cues[0].id, "bell", 1000))
    table.send("p1", m.Ready(table.turn))
    while table.stage == "spotlight":
        table.wake()
    assert names(follow(table.seen)) == ["BELL", "waltz", "villain"]


def test_a_rematch_has_its_bell_and_the_same_themes():
    table = Watched().start()
    table.console(m.End())
    table.console(m.PlayAgain())
    table.forget()
    table.start()
    assert names(follow(table.seen)) == ["BELL", *table.starters]


def test_under_a_human_host_each_piece_follows_the_last():
    table = Watched(human_host=True).start()
    opening = follow(table.seen)
    assert names(opening) == ["BELL", *table.starters]
    assert all(one.ends == other.starts for one, other in pairwise(opening))

    table.until(table.now + 1000)
    table.pick()
    assert follow(table.seen) == [("BELL", table.now - 1000, table.now)]
    table.forget()
    table.console(m.Arm(table.turn))
    for player, correct in ("p1", False), ("p2", True):
        if table.show.race.arms is None:
            table.console(m.Arm(table.turn))
        table.win_race(player)
        table.until(table.now + 1000)
        table.console(m.Rule(table.turn, correct))
    table.until(table.now + 1000)
    table.console(m.End())
    assert names(follow(table.seen)) == ["WRONG", "RIGHT", "waltz", "PODIUM"]


def test_a_human_host_who_moves_on_cuts_the_last_introductions_theme():
    table = Watched("television", human_host=True).start()
    table.until(table.now + 2500)
    table.console(m.Skip(table.turn))
    bell, first, second = follow(table.seen)
    assert names([bell, first, second]) == ["BELL", "surf", "waltz"]
    assert first.ends == second.starts == table.now


@pytest.mark.slow
@pytest.mark.parametrize("game", ["rumble", "classic"])
def test_a_whole_match_has_a_piece_for_each_line_and_none_over_a_read(game, tmp_path):
    match = Match(game, 6, "music", Library.open(tmp_path), {}, plain=True)
    seen = [(context.now, as_json(views.for_watchers(context))) for context in match.play()]
    played = follow(seen)
    last = seen[-1][1]
    themes = {player["name"]: player["theme"] for player in last["players"].values()}

    def piece_for(cue):
        if cue["event"].startswith(("entrance", "introduction", "winner")):
            return next(theme for name, theme in themes.items() if name in cue["text"])
        if cue["event"].startswith(("elimination", "toss_out")):
            return "OUT"
        return "RIGHT" if cue["event"] == "correct" else "WRONG"

    events = ("entrance", "introduction", "winner", "elimination", "toss_out")
    said = lines(seen, *events, "correct", "wrong", "no_answer", "no_form")
    # The match is paused now and then, which cuts lines before they are said.
    cut = {cue["at"] for (_, one), (now, other) in pairwise(seen) for cue in _cut(one, other, now)}
    wanted = [(piece_for(c), c["at"] + AFTER_THE_VOICE_MS) for c in said if c["at"] not in cut]
    bell, *between, podium = played
    assert [each[:2] for each in between] == wanted
    assert (bell.name, podium.name, podium.starts) == ("BELL", "PODIUM", between[-1].ends)
    assert {"RIGHT", "WRONG", *themes.values()} <= set(names(played))
    assert ("OUT" in names(played)) == (game == "rumble")

    assert all(one.ends <= other.starts for one, other in pairwise(played))
    for read in lines(seen, "clue"):
        assert not any(p.starts < read["at"] + read["ms"] and read["at"] < p.ends for p in played)


def _cut(before, view, now):
    gone = (cue for n, cue in before.get("cues", {}).items() if n not in view.get("cues", {}))
    return [cue for cue in gone if now <= cue["at"] + AFTER_THE_VOICE_MS]
