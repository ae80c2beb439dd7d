"""One room: who speaks, and how much notice they get."""

from random import Random

import msgspec
import pytest

from hostless.protocol import messages as m
from hostless.show import Show, deadline
from hostless.show import inputs as i
from tests.show.chaos import play_at_random
from tests.show.table import RIGHT, WRONG, Table
from tests.views import sent


class Together(Table):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **{"together": True} | settings)

    def open_screen(self, screen="tv", round_trip=0, latency=0):
        self.give(i.ScreenPresence(screen, True))
        self.give(i.ScreenRoundTrip(screen, round_trip))
        self.give(i.FromScreen(screen, m.ScreenDevice(True, latency)))
        return self

    def close_screen(self, screen="tv"):
        self.give(i.ScreenPresence(screen, False))

    def mute_screen(self, screen="tv"):
        self.give(i.FromScreen(screen, m.ScreenDevice(False)))

    @property
    def room(self):
        return self.view("p1")["room"]

    def put_up(self):
        """Pick once the voices are quiet, and give the cue that reads the clue."""
        self.into_stage()
        self.pick()
        return self.view("p1")["cues"][str(self.show.race.cue)]

    def play_a_clue(self):
        """Says who read it."""
        read = self.put_up()
        self.answer(self.ring[0], f"what is {RIGHT}")
        return "screen" if read.get("on_screen") else "buzzers"


def rumble(**settings):
    return Together(3, "tournament", stake=9000, **settings)


def classic():
    return Together(3, "television", daily_doubles=0, introductions=False)


either_game = pytest.mark.parametrize("make", [rumble, classic])


@either_game
def test_the_buzzers_speak_until_there_is_a_screen_with_its_sound_on(make):
    table = make().start()
    assert "screen" not in table.room
    assert table.play_a_clue() == "buzzers"
    table.give(i.ScreenPresence("tv", True))
    assert table.room["screen"] == "muted"
    assert table.play_a_clue() == "buzzers"
    table.open_screen()
    assert (table.room["screen"], table.room["screen_speaks"]) == ("on", True)
    assert table.play_a_clue() == "screen"


def test_apart_a_screen_silences_nobody_and_holds_nothing_up():
    table = rumble(together=False).open_screen(round_trip=300).start()
    read = table.put_up()
    assert "on_screen" not in read
    assert "screen_speaks" not in table.room
    assert read["at"] - table.now == 70


@either_game
@pytest.mark.parametrize("lose", [Together.close_screen, Together.mute_screen])
def test_the_buzzers_speak_after_two_clues_without_the_screen_and_stop_when_it_is_back(make, lose):
    table = make().open_screen().start()
    lose(table)
    assert [table.play_a_clue() for _ in range(2)] == ["screen", "screen"]
    assert "screen_speaks" not in table.room
    assert [table.play_a_clue() for _ in range(2)] == ["buzzers", "buzzers"]
    table.open_screen()
    assert table.play_a_clue() == "screen"


def test_a_screen_that_returns_in_time_has_two_clues_again():
    table = rumble().open_screen().start()
    for _ in range(3):
        table.close_screen()
        assert table.play_a_clue() == "screen"
        table.open_screen()


def test_a_screen_that_left_in_the_lobby_is_not_waited_for():
    table = rumble().open_screen()
    table.close_screen()
    assert table.start().play_a_clue() == "buzzers"


def test_a_read_stays_with_the_buzzers_that_began_it():
    table = rumble().start()
    read = table.put_up()
    race = table.view("p1")["race"]
    table.until(read["at"] + 100)
    table.open_screen(round_trip=300)
    assert table.view("p1")["cues"][str(race["cue"])] == read
    assert table.view("p1")["race"] == race
    table.answer(table.ring[0], WRONG)
    assert table.view("p1")["cues"][str(table.show.race.cue)]["on_screen"]


def test_the_lead_covers_the_slowest_screen_that_can_be_heard_and_no_silent_buzzers_sound():
    table = rumble().open_screen("tv", 100, 200).open_screen("laptop", 10, 0)
    table.open_screen("muted", 400, 0).mute_screen("muted")
    table.send("p1", m.Device(True, "working", latency_ms=900))
    read = table.start().put_up()
    assert read["at"] - table.now == 70 + 150 + 2 * 100 + 200
    assert table.show.race.arms == read["at"] + read["ms"]


def test_a_silent_buzzer_still_hears_of_a_cue_before_it_starts():
    table = rumble().open_screen()
    table.give(i.RoundTrip("p2", 600))
    assert table.start().put_up()["at"] - table.now == 70 + 600


def test_one_of_two_screens_can_go():
    table = rumble().open_screen("tv").open_screen("laptop").start()
    table.close_screen("tv")
    table.give(i.ScreenRoundTrip("tv", 50))
    assert list(table.show.screens) == ["laptop"]
    assert {table.play_a_clue() for _ in range(4)} == {"screen"}


def test_a_restart_leaves_no_screen_behind():
    table = rumble().open_screen().start()
    table.restart()
    assert "screen" not in table.room
    assert [table.play_a_clue() for _ in range(3)] == ["screen", "screen", "buzzers"]


@pytest.mark.parametrize("stays", [True, False])
def test_playing_again_keeps_the_setting_and_any_screen(stays):
    table = rumble().open_screen().start()
    table.console(m.End())
    if not stays:
        table.close_screen()
    table.console(m.PlayAgain())
    assert table.view("p1")["settings"]["together"]
    assert table.start().play_a_clue() == ("screen" if stays else "buzzers")


def test_a_screen_does_not_keep_an_empty_room_playing():
    table = rumble().open_screen().start()
    for player in table.show.seats:
        table.give(i.Presence(player, False))
    table.until(table.now + 6000)
    assert table.show.paused


def test_the_screen_gets_words_and_responses_just_when_buzzers_do():
    table = rumble().open_screen().start()
    table.put_up()
    for player, words in zip(table.ring, (WRONG, RIGHT), strict=False):
        table.answer(player, words)
        ruling = sent.for_screen(table.context)["ruling"]
        assert ruling == table.view("p1")["ruling"]
        assert ruling["answers"][-1]["heard"] == words
        assert ("response" in ruling) == (words == RIGHT)


def test_only_a_console_is_told_of_a_recogniser():
    table = rumble()
    table.send("p1", m.Device(True, "working", recogniser="page"))
    assert sent.for_console(table.context, None)["players"]["p1"]["recogniser"] == "page"
    assert "recogniser" not in str([table.view("p2"), sent.for_screen(table.context)])
    table.send("p1", m.Device(True, "unavailable"))
    assert "recogniser" not in sent.for_console(table.context, None)["players"]["p1"]


class Flickering(Together):
    """Two screens come, go and are muted at any moment."""

    def __init__(self, *arguments, **settings):
        self.luck, self.speakers = Random(settings["seed"]), {}
        super().__init__(*arguments, **settings)

    def until(self, time):
        if self.luck.random() < 0.05:
            change = self.luck.choice([self.open_screen, self.mute_screen, self.close_screen])
            change(self.luck.choice(["tv", "laptop"]))
        super().until(time)

    def stepped(self, given, facts):
        assert self.show.paused or self.stage in ("lobby", "over") or deadline(self.show)
        for cue in self.show.cues:
            if cue.at is not None:
                assert self.speakers.setdefault(cue.id, cue.on_screen) == cue.on_screen
        if isinstance(given, i.FromScreen):
            assert msgspec.json.decode(msgspec.json.encode(self.show), type=Show) == self.show


@pytest.mark.parametrize("game", ["rumble", "classic"])
def test_whatever_the_screens_do_no_line_changes_speaker_and_the_match_ends(game):
    tables = [play_at_random(Flickering, seed, game) for seed in range(4)]
    assert {speaker for table in tables for speaker in table.speakers.values()} == {True, False}
