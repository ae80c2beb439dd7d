"""Approving names, and keeping objections to the host."""

import pytest

from hostless import views
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.protocol.naming import LetIn, Rename, TurnAway
from hostless.protocol.section import as_json
from hostless.show import inputs as i
from hostless.show.facts import Objected
from hostless.show.seats import approval, seating
from tests.show.table import WRONG, Table

both_games = pytest.mark.parametrize("preset", ["tournament", "television"])


def apply(table, name):
    table.give(i.Sit(name, f"key-{name}", "Snotpicker", "Pooville"))
    *_, player = table.show.applicants
    table.give(i.Presence(player, True))
    return player


def classroom(preset="television", pupils=3):
    table = Table(0, preset, approve_names=True, objections_to_host=True)
    for number in range(pupils):
        table.console(LetIn(apply(table, f"Pupil {number}"), f"Pupil {number}"))
    return table


def public(table):
    """All that anyone but the host has been shown or told, or could read later."""
    builders = (views.for_players, views.for_watchers, views.for_screen)
    shown = [as_json(build(table.context)) for build in builders]
    own = [as_json(views.for_one_player(table.context, p)) for p in table.show.seats]
    return repr([shown, own, views.for_visitors(table.show), table.facts, table.said])


@both_games
def test_a_name_waits_unseen_through_a_match_a_restart_and_a_rematch(preset):
    table = classroom(preset)
    early = apply(table, "Bumface")
    table.start()
    late = apply(table, "Fartpants")
    table.restart()
    assert not any(each.online for each in table.show.applicants.values())
    table.console(m.End())
    table.console(m.PlayAgain())
    assert list(table.show.applicants) == [early, late]
    for words in ("Bumface", "Fartpants", "Snotpicker", "Pooville"):
        assert words not in public(table)
    table.start().console(LetIn(late))
    assert table.show.seats[late].place == "Pooville"
    assert "Fartpants" in public(table)


def test_those_waiting_are_limited_and_use_up_no_seats():
    table = classroom()
    for number in range(seating.MOST_SEATS_GIVEN):
        table.console(TurnAway(apply(table, f"Refused {number}")))
    waiting = [apply(table, f"Waiting {number}") for number in range(approval.MOST_WAITING)]
    with pytest.raises(Refused, match="100 names are already waiting"):
        apply(table, "One more")
    table.console(m.Lock(True))
    table.console(LetIn(waiting[0]))
    assert (len(table.show.seats), table.show.seats_given) == (4, 4)


@pytest.mark.parametrize(
    ("name", "why"), [("pupil 0", "already called"), (" ", "Type a name"), ("x" * 21, "at most 20")]
)
def test_a_bad_mending_is_refused_and_the_applicant_still_waits(name, why):
    table = classroom()
    player = apply(table, "Bo")
    with pytest.raises(Refused, match=why):
        table.console(LetIn(player, name))
    assert player in table.show.applicants


def test_only_the_host_respells_or_renames():
    table = classroom()
    player, *_ = table.show.seats
    with pytest.raises(Refused, match="cannot respell"):
        table.send(player, m.Respell("Bum"))
    with pytest.raises(Refused, match="already called"):
        table.console(Rename(player, "Pupil 1"))
    table.console(Rename(player, "Siobhan", "Shivawn"))
    assert (table.show.seats[player].name, table.view(player)["me"]["respelling"]) == (
        "Siobhan",
        "Shivawn",
    )


def test_only_the_host_names_a_team():
    table = Table(0, "television", approve_names=True, teams=2)
    table.console(LetIn(captain := apply(table, "Ann")))
    with pytest.raises(Refused, match="cannot name teams"):
        table.send(captain, m.NameTeam("t1", "Bums"))
    table.console(m.NameTeam("t1", "Owls"))
    assert table.view(captain)["teams"]["t1"]["name"] == "Owls"


@both_games
def test_a_whole_room_objecting_changes_nothing_that_another_pupil_sees(preset):
    table = classroom(preset).start()
    while table.stage != "pick":
        table.wake()
    table.pick()
    first, second, *_ = table.ring
    table.answer(first, WRONG)
    ruling, before = table.show.ruling.id, (table.view(second), views.for_watchers(table.context))

    others = [p for p in table.show.seats if p != second]
    table.object(*others)
    assert (table.view(second), views.for_watchers(table.context)) == before
    table.object(second)
    assert table.view(second)["me"]["objected"]
    assert table.show.ruling.id == ruling
    assert not any(isinstance(fact, Objected) for fact in table.facts)
    objectors = views.for_console(table.context, None).objectors
    assert [each.player for each in objectors] == [*others, second]

    table.console(m.Reverse(ruling))
    assert table.show.ruling.outcome == "correct"
    assert not views.for_console(table.context, None).objectors
