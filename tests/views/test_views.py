import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hostless import views
from tests.server.clients import merged
from tests.show.table import RIGHT, WRONG, Table

_names = st.sampled_from("abc")
_values = st.recursive(
    st.integers(0, 2) | st.lists(st.integers(0, 2), max_size=2),
    lambda inner: st.dictionaries(_names, inner),
)


@given(st.dictionaries(_names, _values), st.dictionaries(_names, _values))
@settings(derandomize=True, database=None, deadline=None)
def test_a_patch_turns_the_old_view_into_the_new(old, new):
    assert merged(old, views.merge_patch(old, new)) == new
    assert views.merge_patch(new, new) == {}


@pytest.mark.parametrize(("preset", "public"), [("arcade", False), ("tournament", True)])
def test_times_are_public_only_in_a_tournament(preset, public):
    table = Table(preset=preset).start()
    table.pick()
    fast, other, _ = table.ring
    table.press(fast, 123.4)
    seen = [table.view(other)]
    table.wake()
    seen += [table.view(other), views.for_watchers(table.moment)]
    seen.append(views.for_console(table.moment, None))
    assert seen[0]["stage"]["deadline"] == seen[0]["race"]["ends"]
    assert ["123.4" in str(view) for view in seen] == [False, public, public, public]
    assert table.view(fast)["me"]["press"] == {"ms": 123.4, "place": 1}


def test_only_the_entrant_learns_who_is_next():
    table = Table(6, entry_interval=4).start()
    first, second, _ = table.queue
    view = table.view(second)
    assert (view["me"]["draw"], view["me"]["enters_in"], view["tally"]["next_entry"]) == (5, 8, 4)
    assert list(view["players"]) == sorted(view["players"])
    assert view["players"][first] == {"name": f"Name {first}", "online": True, "status": "queue"}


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
        views.for_console(table.moment, "p1"),
        views.for_visitors(table.show),
    ]
    assert not any(secret in str(every) for secret in ("key-", "the-seed"))
