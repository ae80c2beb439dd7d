import pytest

from tests.show.table import RIGHT, WRONG, Table
from tests.views import sent


@pytest.mark.parametrize(("preset", "public"), [("arcade", False), ("tournament", True)])
def test_times_are_public_only_in_a_tournament(preset, public):
    table = Table(preset=preset).start()
    table.pick()
    fast, other, _ = table.ring
    table.press(fast, 123.4)
    seen = [table.view(other)]
    table.wake()
    seen += [table.view(other), sent.for_watchers(table.context)]
    seen.append(sent.for_console(table.context, None))
    assert seen[0]["stage"]["deadline"] == seen[0]["race"]["ends"]
    assert ["123.4" in str(view) for view in seen] == [False, public, public, public]
    assert table.view(fast)["me"]["press"] == {"ms": 123.4, "place": 1}


def test_only_the_entrant_learns_who_is_next():
    table = Table(6, entry_interval=4).start()
    first, second, _ = table.queue
    view = table.view(second)
    assert (view["me"]["draw"], view["me"]["enters_in"], view["tally"]["next_entry"]) == (5, 8, 4)
    assert list(view["players"]) == sorted(view["players"])
    known = {"name": f"Name {first}", "theme": table.show.seats[first].theme}
    assert view["players"][first] == known | {"online": True, "status": "queue"}


def test_the_response_and_the_reason_wait_for_the_end_of_the_clue():
    table = Table().start()
    table.pick()
    a, b, c = table.ring
    table.answer(a, WRONG)
    ruling = table.view(c)["ruling"]
    assert (ruling["answers"], "response" in ruling) == ([{"player": a, "heard": WRONG}], False)
    table.answer(b, RIGHT)
    ruling = table.view(c)["ruling"]
    assert ruling["response"] == "Secret0x0"
    assert all(answer["reason"] for answer in ruling["answers"])
    assert ruling["changes"] == {a: -200, b: 200, c: -100}
    assert ruling["objection"] == {"votes": 0, "needed": 2, "ring_votes": 0, "ring_needed": 2}


def test_no_view_holds_a_key_or_the_seed():
    table = Table(seed="the-seed").start()
    every = [
        table.view("p1"),
        sent.for_console(table.context, "p1"),
        sent.for_visitors(table.show),
    ]
    assert not any(secret in str(every) for secret in ("key-", "the-seed"))
