"""Asking for a seat back from another device."""

import msgspec
import pytest

from hostless import views
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.show import Show
from hostless.show import inputs as i
from hostless.show.seats import seat_requests
from hostless.views.seat_requests import for_asker
from tests.show.table import Table


def dropped(people=3, **settings):
    """A match in which p1's phone has just died."""
    table = Table(people, **settings).start()
    table.now += 1
    table.give(i.Presence("p1", False))
    return table


def ask(table, key="new", name="name P1 "):
    table.now += 1
    table.give(i.AskForSeat(name, key))
    return for_asker(table.show, key).id


def state(table, key="new"):
    return for_asker(table.show, key).state


def prompts(table):
    return table.view("p2").get("seat_requests", [])


def after(table, seconds):
    table.now += seconds * 1000
    table.give(i.Tick())


def test_with_no_console_a_player_allows_it_and_the_room_is_told_who():
    table = dropped()
    request, game = ask(table), table.show.game
    assert (state(table), table.show.seats["p1"].key_digest) == ("room", "key-p1")
    assert prompts(table) == [{"id": request, "player": "p1", "vouchers": ["p2", "p3"]}]
    assert not views.for_watchers(table.context).seat_requests
    table.send("p3", m.Vouch(request, True))
    assert (state(table), table.show.seats["p1"].key_digest) == ("allowed", "new")
    assert (prompts(table), table.show.game) == ([], game)
    assert table.show.news.events == (Event("seat_back", "p1", "p3"),)


def test_in_a_room_of_four_one_player_cannot_allow_their_own_request():
    table = dropped(4)
    request = ask(table)
    table.send("p2", m.Vouch(request, True))
    with pytest.raises(Refused, match="already allowed"):
        table.send("p2", m.Vouch(request, True))
    assert (state(table), prompts(table)[0]["vouchers"]) == ("second", ["p3", "p4"])
    table.send("p4", m.Vouch(request, True))
    assert state(table) == "allowed"


def test_the_second_player_can_refuse_what_the_first_allowed():
    table = dropped(4)
    request = ask(table)
    table.send("p2", m.Vouch(request, True))
    table.send("p3", m.Vouch(request, False))
    assert (state(table), table.show.seats["p1"].key_digest) == ("refused", "key-p1")


def test_one_voucher_is_enough_only_once_the_others_have_been_gone_a_while():
    table = dropped(4, human_host=True)
    request = ask(table)
    table.give(i.Restarted())
    table.give(i.Presence("p2", True))
    table.send("p2", m.Vouch(request, True))
    assert state(table) == "second"
    table.console(m.Resume())
    after(table, table.show.settings.host.absent_seconds)
    assert state(table) == "allowed"


def test_while_a_console_is_open_only_it_decides():
    table = dropped()
    request = ask(table)
    table.give(i.ConsolePresence(True))
    assert state(table) == "host"
    with pytest.raises(Refused, match="Only the host"):
        table.send("p2", m.Vouch(request, True))
    table.console(m.DecideSeat(request, True))
    assert state(table) == "allowed"


def test_a_refusal_is_final():
    table = dropped()
    request = ask(table)
    table.send("p2", m.Vouch(request, False))
    with pytest.raises(Refused, match="no longer asking"):
        table.send("p3", m.Vouch(request, True))
    assert (state(table), prompts(table)) == ("refused", [])


def test_an_asker_cannot_join_under_another_name_to_allow_it():
    table = dropped()
    before = table.join("Eve")
    request = ask(table)
    for accomplice in (before, table.join("Mallory")):
        with pytest.raises(Refused, match="who were here"):
            table.send(accomplice, m.Vouch(request, True))


def test_a_request_waits_for_a_dead_phones_heartbeat_and_cannot_be_allowed_sooner():
    table = Table(3)
    request = ask(table)
    assert (state(table), prompts(table)) == ("heartbeat", [])
    with pytest.raises(Refused, match="no longer asking"):
        table.console(m.DecideSeat(request, True))
    newcomer = table.join()
    after(table, 50)
    table.give(i.Presence("p1", False))
    assert newcomer not in prompts(table)[0]["vouchers"]
    table.send("p2", m.Vouch(request, True))
    assert state(table) == "allowed"


def test_a_request_for_a_seat_that_stays_online_lapses():
    table = Table(3)
    ask(table)
    after(table, seat_requests.HEARTBEAT_SECONDS)
    table.give(i.Presence("p1", False))
    assert (state(table), prompts(table)) == ("in_use", [])


def test_it_lapses_for_good_when_the_seats_own_device_returns():
    table = dropped()
    request = ask(table)
    table.give(i.Presence("p1", True))
    table.give(i.Presence("p1", False))
    assert state(table) == "in_use"
    with pytest.raises(Refused, match="no longer asking"):
        table.console(m.DecideSeat(request, True))


def test_it_expires_even_if_the_decision_is_the_first_input_since_and_is_then_forgotten():
    table = dropped(human_host=True)
    request = ask(table)
    table.now += seat_requests.OPEN_SECONDS * 1000
    with pytest.raises(Refused, match="no longer asking"):
        table.console(m.DecideSeat(request, True))
    after(table, 0)
    assert (state(table), prompts(table)) == ("expired", [])
    after(table, seat_requests.OPEN_SECONDS)
    assert (state(table), table.show.seat_requests) == ("expired", ())


def test_the_asker_is_told_when_nobody_is_there_and_can_wait_for_somebody():
    table = dropped()
    for player in ("p2", "p3"):
        table.give(i.Presence(player, False))
    ask(table)
    assert state(table) == "nobody"
    table.give(i.Presence("p3", True))
    assert state(table) == "room"


def test_it_works_in_a_locked_and_paused_room_and_across_a_restart():
    table = dropped()
    table.console(m.Lock(True))
    table.console(m.Pause())
    request = ask(table)
    table.show = msgspec.json.decode(msgspec.json.encode(table.show), type=Show)
    table.give(i.Restarted())
    table.give(i.Presence("p2", True))
    table.send("p2", m.Vouch(request, True))
    assert (state(table), table.show.paused) == ("allowed", True)


def test_it_outlasts_the_match():
    table = dropped()
    request = ask(table)
    table.console(m.End())
    table.console(m.PlayAgain())
    table.send("p2", m.Vouch(request, True))
    assert state(table) == "allowed"


def test_only_a_few_devices_can_ask_at_once_and_allowing_one_ends_the_rest():
    table = dropped()
    _, second, _ = (ask(table, key) for key in "abc")
    with pytest.raises(Refused, match="3 devices"):
        ask(table, "d")
    table.give(i.StopAsking("c"))
    ask(table, "d")
    table.send("p2", m.Vouch(second, True))
    assert [state(table, key) for key in "abcd"] == ["taken", "allowed", "expired", "taken"]


@pytest.mark.parametrize(
    ("given", "outcome"),
    [(i.Reseat("p1", "link"), "taken"), (i.FromConsole(None, m.Remove("p1")), "removed")],
)
def test_a_consoles_link_or_a_removal_ends_a_request(given, outcome):
    table = Table(3)
    table.give(i.Presence("p1", False))
    ask(table)
    table.give(given)
    assert (state(table), prompts(table)) == (outcome, [])


@pytest.mark.parametrize("name", ["Sprocket", "Nobody", ""])
def test_only_a_persons_seat_can_be_asked_for(name):
    table = Table(1)
    table.console(m.AddRobot("rookie"))
    with pytest.raises(Refused, match="Nobody of that name"):
        ask(table, name=name)


def test_requests_that_have_failed_do_not_pile_up():
    table = dropped()
    for number in range(150):
        table.send("p2", m.Vouch(ask(table, f"new {number}"), False))
    assert (len(table.show.seat_requests), state(table, "new 149")) == (100, "refused")
