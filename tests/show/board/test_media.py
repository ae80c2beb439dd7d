"""A clue's picture or sound, in play."""

import pytest

from hostless import views
from hostless.clues import Category, Clue, Media, Quiz
from hostless.games.needs import Wager
from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.table import in_the_final, on_a_double
from tests.show.table import Table
from tests.views import sent

PICTURE = Clue("Name this bird", "a wren", media=Media("stored.jpg", "picture"))
SOUND = Clue("Name this song", "Yesterday", media=Media("stored.mp3", "sound", 8000))
EITHER = pytest.mark.parametrize("clue", [PICTURE, SOUND], ids=["picture", "sound"])


def picked(clue, people=3, **settings):
    table = Table(people, make_clue=lambda *_: clue, **settings).start()
    table.into_stage()
    table.pick()
    return table


def load(table, *players):
    for player in players or table.ring:
        table.send(player, m.Loaded(table.show.play.id))
    return table


def sounds(table):
    view = table.view("p1")
    return [cue for cue in view.get("cues", {}).values() if "/media/" in cue.get("clip", "")]


def found(table, address):
    return views.find_media(table.show, address.rpartition("/")[2])


@EITHER
def test_the_address_comes_first_and_the_reading_waits_for_the_ring_alone(clue):
    table = picked(clue, people=4)
    *quick, slow = table.ring
    load(table, *quick).until(table.now + 2000)
    view = table.view(slow)
    assert found(table, view["clue"][clue.media.kind]) == clue.media
    assert "stored" not in str(view)
    assert ("text" in view["clue"], table.show.race.arms) == (False, None)
    load(table, slow)
    assert table.now < table.view(slow)["clue"]["shown"] < table.now + 500


@EITHER
def test_a_file_that_never_loads_holds_play_for_three_seconds(clue):
    table = picked(clue)
    began = table.now
    table.wake()
    assert table.now == began + 3000
    assert table.show.race.arms is not None


def test_nobody_waits_for_a_player_who_has_gone():
    table = picked(PICTURE)
    *here, gone = table.ring
    load(table, *here).give(i.Presence(gone, False))
    assert table.show.race.arms is not None


def test_an_address_is_good_for_its_own_clue_alone():
    table = picked(PICTURE)
    first = table.view("p1")["clue"]["picture"]
    for _ in range(2):
        load(table).console(m.GiveUp(table.turn))
        table.pick()
    assert found(table, first) is None
    assert found(table, table.view("p1")["clue"]["picture"]) == PICTURE.media


def test_a_sound_follows_the_reading_and_the_buzzers_arm_as_it_ends():
    table = load(picked(SOUND))
    view = table.view("p1")
    read, sound = list(view["cues"].values())[-2:]
    assert (read["text"], sound["clip"], sound["ms"]) == (SOUND.text, view["clue"]["sound"], 8000)
    assert sound["at"] >= read["at"] + read["ms"]
    assert view["cues"][str(view["race"]["cue"])] == sound
    assert view["race"]["arms"] == sound["at"] + 8000


def test_a_sound_is_not_played_again_after_a_miss():
    table = load(picked(SOUND))
    table.answer(table.ring[0], "trombone")
    assert sounds(table) == []
    assert table.show.race.arms < table.now + 2000


@pytest.mark.parametrize("human", [False, True])
def test_a_pause_stops_a_sound_which_then_plays_from_its_start(human):
    table = load(picked(SOUND, human_host=human))
    if human:
        table.console(m.Arm(table.turn))
    table.until(table.show.race.arms - 4000)
    table.console(m.Pause())
    assert sounds(table) == []
    table.console(m.Resume())
    if human:
        table.console(m.Arm(table.turn))
    (sound,) = sounds(table)
    assert table.show.race.arms == sound["at"] + 8000 > table.now + 8000


def test_a_sound_that_a_restart_cut_into_is_played_again_from_the_same_address():
    table = Table(quiz=Quiz(rounds=((Category("Songs", (SOUND, SOUND)),),)), only=True).start()
    table.pick()
    (before,) = sounds(load(table))
    table.until(before["at"] + 1000)
    table.restart(after_ms=5000)
    (after,) = sounds(table)
    assert after["clip"] == before["clip"]
    assert table.show.race.arms == after["at"] + 8000 > table.now + 8000


@pytest.mark.parametrize("human", [False, True])
def test_in_one_room_the_screen_plays_the_sound(human):
    table = Table(make_clue=lambda *_: SOUND, together=True, human_host=human)
    table.give(i.ScreenPresence("television", True))
    table.give(i.FromScreen("television", m.ScreenDevice(sound=True)))
    table.start().pick()
    if human:
        table.console(m.Arm(table.turn))
    (sound,) = sounds(load(table))
    assert sound["on_screen"]


def test_a_human_host_plays_the_sound_by_arming():
    table = load(picked(SOUND, human_host=True))
    assert sounds(table) == []
    table.console(m.Arm(table.turn))
    view, (sound,) = table.view("p1"), sounds(table)
    assert view["cues"][str(view["race"]["cue"])] == sound
    assert view["race"]["arms"] == sound["at"] + 8000


def test_a_human_hosts_arming_waits_for_a_slow_picture():
    table = picked(PICTURE, human_host=True)
    table.console(m.Arm(table.turn))
    assert table.show.race.arms is None
    assert load(table).show.race.arms > table.now


def test_a_human_host_plays_a_daily_doubles_sound_and_a_ruling_stops_it():
    table = on_a_double("television", make_clue=lambda *_: SOUND, human_host=True)
    table.wager(table.holder, 500)
    load(table.run_to("answer"))
    for _ in range(2):
        table.console(m.Arm(table.turn))
        assert [sound["at"] > table.now for sound in sounds(table)] == [True]
        table.until(table.now + 1000)
    table.console(m.Rule(table.turn, correct=True))
    assert sounds(table) == []


@EITHER
@pytest.mark.parametrize("human", [False, True])
@pytest.mark.parametrize("wagering", [on_a_double, in_the_final])
def test_no_address_is_given_or_works_before_the_wagers(clue, human, wagering):
    table = wagering("television", make_clue=lambda *_: clue, human_host=human)
    before = table.show
    assert "/media/" not in str([table.view("p1"), table.watch, sent.for_screen(table.context)])
    for player in table.show.need(Wager).limits:
        table.wager(player, 500)
    address = table.run_to("answer", "write_in").view("p1")["clue"][clue.media.kind]
    assert found(table, address) == clue.media
    assert views.find_media(before, address.rpartition("/")[2]) is None


@pytest.mark.parametrize("wagering", [on_a_double, in_the_final])
def test_the_time_for_a_wagered_clue_starts_after_its_sound(wagering):
    table = wagering("television", make_clue=lambda *_: SOUND)
    (sound,) = sounds(load(table.run_to("answer", "write_in")))
    assert table.show.stage.opens >= sound["at"] + 8000


def test_a_clue_that_is_only_a_picture_still_has_a_last_word_to_buzz_on():
    assert picked(Clue("", "a wren", media=PICTURE.media)).said[-1] == "Take a look at this."


def test_a_clue_that_lacks_its_picture_is_marked_and_mike_says_so_before_reading_it():
    table = picked(Clue("Seen here", "a wren", lacks_media=True))
    assert "missing" in table.said[-2]
    assert table.said[-1] == "Seen here"
    assert table.view("p1")["clue"]["lacks_media"]
