"""The table of awkward moments in docs/play.md, over real sockets."""

import asyncio
from unittest.mock import patch

import pytest

from hostless import games
from hostless.show import step
from tests.server import scenes
from tests.server.harness import settle
from tests.show.table import RIGHT

OK = {"ok": True}
either_game = pytest.mark.parametrize("preset", ["chaos", "television"])
either_host = pytest.mark.parametrize("human", [False, True], ids=["mike", "human"])


async def at_once(*sendings):
    replies = await asyncio.gather(*sendings)
    return sorted(reply["error"]["code"] if "error" in reply else "ok" for reply in replies)


def verdicts(room):
    return [(attempt.player, attempt.correct) for attempt in room.show.ruling.play.attempts]


@either_game
@pytest.mark.parametrize(("words", "correct"), [("", False), (f"What is {RIGHT}", True)])
async def test_mike_rules_on_what_a_buzz_winner_had_said_before_leaving(
    harness, preset, words, correct
):
    room = await harness.load_room(scenes.answer(preset, human=False))
    winner = (await harness.seat_everyone(room))["p1"]
    await winner.send("hearing", turn=room.show.stage.id, words=words)
    await harness.wait(3)
    await harness.leave(room, winner)
    await harness.wait(4)
    assert verdicts(room) == [("p1", correct)]


@either_game
async def test_a_human_host_still_rules_on_a_buzz_winner_who_has_left(harness, preset):
    room = await harness.load_room(scenes.answer(preset, human=True))
    players, console = await harness.seat_everyone(room), await harness.console(room)
    await harness.leave(room, players["p1"])
    await harness.wait(60)
    assert await console.send("rule", turn=console.view["stage"]["id"], correct=True) == OK
    assert verdicts(room) == [("p1", True)]


@either_game
@either_host
async def test_the_host_picks_for_a_holder_who_has_left(harness, preset, human):
    table = scenes.pick(preset, human)
    table.into_stage()
    room = await harness.load_room(table)
    players, console = await harness.seat_everyone(room), await harness.console(room)
    await harness.leave(room, players[table.holder])
    await harness.wait(3)
    if human:
        assert await console.send("choose", turn=table.turn, column=0, row=0) == OK
    assert room.show.play.row == 0


@either_game
@either_host
async def test_a_ballot_whose_last_voter_has_left_is_counted_when_its_time_is_up(
    harness, preset, human
):
    room = await harness.load_room(scenes.ballot(preset, human))
    players = await harness.seat_everyone(room)
    for voter in ("p1", "p3"):
        assert await players[voter].send("vote", turn=room.show.stage.id, player="p1") == OK
    await harness.leave(room, players["p2"])
    await harness.wait(14)
    assert room.show.stage.name == "ballot"
    await harness.wait(1)
    assert (room.show.ruling.outcome, room.show.ruling.player) == ("correct", "p1")


@either_game
async def test_an_answer_on_the_call_moves_to_typing_when_the_last_console_leaves(harness, preset):
    room = await harness.load_room(scenes.answer(preset, human=False))
    winner = await harness.player(room, "p1")
    first, second = await harness.console(room), await harness.console(room)
    assert await winner.send("on_call", turn=room.show.stage.id) == OK
    await harness.leave(room, first)
    assert room.show.stage.mode == "call"
    await harness.wait(4)
    await harness.leave(room, second)
    assert room.show.stage.mode == "typing"
    await harness.wait(4)
    assert await winner.send("answer", turn=room.show.stage.id, words=f"What is {RIGHT}") == OK
    assert verdicts(room) == [("p1", True)]


@either_game
@pytest.mark.parametrize("scene", [scenes.pick, scenes.answer])
async def test_mike_takes_over_two_minutes_after_a_human_host_has_left(harness, preset, scene):
    room = await harness.load_room(scene(preset, human=True))
    await harness.seat_everyone(room)
    await harness.leave(room, await harness.console(room))
    await harness.wait(119)
    assert room.show.human
    await harness.wait(1)
    assert not room.show.human
    await harness.wait(60)
    assert room.show.play or room.show.ruling


@either_host
async def test_a_pause_outlasts_its_console_and_the_next_one_can_resume(harness, human):
    room = await harness.load_room(scenes.answer("chaos", human))
    await harness.seat_everyone(room)
    console = await harness.console(room)
    await console.send("pause")
    await harness.leave(room, console)
    await harness.wait(600)
    assert await (await harness.console(room)).send("resume") == OK
    assert (room.show.human, room.show.stage.name, room.show.ruling) == (human, "answer", None)


@either_host
async def test_at_any_stage_everyone_can_leave_for_ten_minutes_and_play_on(harness, human):
    for preset, scene in scenes.EVERY:
        if scene in (scenes.lobby, scenes.paused, scenes.closing, scenes.over):
            continue
        room = await harness.load_room(scene(preset, human))
        code, console = room.show.code, await harness.console(room)
        await harness.leave(room, console, *(await harness.seat_everyone(room)).values())
        await harness.wait(5)
        assert room.show.paused, (preset, scene)
        scores = room.show.game and games.scores(room.show.game)
        await harness.skip(600)
        assert code not in harness.rooms.awake
        await harness.seat_everyone(room)
        room = harness.rooms.awake[code]
        await harness.wait(1)
        assert not room.show.paused, (preset, scene)
        assert (room.show.game and games.scores(room.show.game)) == scores, (preset, scene)
        await harness.close_room(room)


@either_game
@either_host
async def test_a_match_that_is_decided_ends_though_everyone_has_left(harness, preset, human):
    room = await harness.load_room(scenes.closing(preset, human))
    await harness.leave(room, *(await harness.seat_everyone(room)).values())
    await harness.wait(60)
    address = f"/api/rooms/{room.show.code}/standings/{room.show.match}"
    status, standings = await harness.site.request("GET", address)
    assert (status, standings.get("winner")) == (200, "p1")


@pytest.mark.parametrize("by_a_console", [False, True])
async def test_the_first_one_back_cannot_overturn_a_ruling_alone(harness, by_a_console):
    room = await harness.load_room(scenes.ruled("chaos", human=False))
    players, ruling = await harness.seat_everyone(room), room.show.ruling.id
    await players["p1"].send("object", ruling=ruling)
    if by_a_console:
        await (await harness.console(room)).send("pause")
    await harness.leave(room, players["p2"], players["p3"])
    await harness.wait(6)
    await harness.leave(room, players["p1"])
    await harness.wait(200)
    await harness.player(room, "p1")
    await harness.wait(10)
    assert (room.show.ruling.id, room.show.ruling.final) == (ruling, False)


async def test_nor_by_objecting_while_the_rest_are_waited_for(harness):
    room = await harness.load_room(scenes.ruled("chaos", human=False))
    await harness.leave(room, *(await harness.seat_everyone(room)).values())
    await harness.wait(200)
    first = await harness.player(room, "p1")
    assert await first.send("object", ruling=room.show.ruling.id) == OK
    assert first.view["ruling"]["objection"]["needed"] == 2


@either_game
async def test_two_tabs_are_one_player_with_one_pick_one_press_and_one_objection(harness, preset):
    table = scenes.ruled(preset, human=False)
    room = await harness.load_room(table)
    tabs = [await harness.player(room, "p2") for _ in "12"]
    column, row = table.plain_cell()
    for event, fields in [
        ("object", {"ruling": room.show.ruling.id}),
        ("pick", {"turn": table.turn, "column": column, "row": row}),
    ]:
        assert await at_once(*(tab.send(event, **fields) for tab in tabs)) == ["ok", "stale"]
    await harness.wait(0.001)
    await harness.wait((room.show.race.arms - harness.clock.time) / 1000 + 0.1)
    presses = [asyncio.create_task(t.send("press", race=room.show.race.id, ms=100)) for t in tabs]
    while (await asyncio.wait(presses, timeout=0.005))[1]:
        await settle(room)  # A press waits for company, on a clock that is standing still.
    await harness.wait(0.5)
    assert await at_once(*presses) == ["ok", "stale"]
    for tab in tabs:
        assert (await tab.stage("answer"))["player"] == "p2"
    assert room.show.seats["p2"].buzzing.attempts == 2


@either_game
@either_host
async def test_of_two_consoles_that_make_one_move_the_second_is_too_late(harness, preset, human):
    room = await harness.load_room(scenes.lobby(preset, human, people=5))
    table = scenes.answer(preset, human, people=3)

    async def both(event, **fields):
        outcome = await at_once(*(console.send(event, **fields) for console in consoles))
        assert outcome == ["ok", "stale"], event

    consoles = [await harness.console(room) for _ in "12"]
    await both("strike", title=consoles[0].view["lineup"][0]["title"])
    await both("remove", player="p5")
    await both("start")
    await both("remove", player="p4")
    room = await harness.load_room(table)
    consoles = [await harness.console(room) for _ in "12"]
    await both("rule", turn=table.turn, correct=True)
    await both("reverse", ruling=room.show.ruling.id)
    assert verdicts(room) == [("p1", False)]
    await both("throw_out", clue=room.show.ruling.play.id)
    await both("set_host", human=not human)
    await both("pause")
    await both("resume")
    assert await at_once(*(console.send("end") for console in consoles)) == ["illegal", "ok"]
    await consoles[0].until(lambda view: view["stage"]["name"] == "over")

    async def play_again(console):
        """Each tries by itself, since the next match's deal can arrive between their two moves."""
        async with asyncio.timeout(60):
            while True:
                reply = await console.send("play_again")
                if reply.get("error", {}).get("code") not in ("unavailable", "too_many"):
                    return reply

    assert await at_once(*map(play_again, consoles)) == ["ok", "stale"]


async def test_consoles_that_disagree_leave_one_ruling(harness):
    room = await harness.load_room(scenes.reveal("television", human=True))
    turn, consoles = room.show.stage.id, [await harness.console(room) for _ in "12"]
    rulings = (c.send("rule", turn=turn, correct=c is consoles[0]) for c in consoles)
    assert await at_once(*rulings) == ["ok", "stale"]
    assert len(verdicts(room)) == 1


async def test_a_wager_sent_twice_is_one_wager_and_a_climb_is_one_climb(harness):
    room = await harness.load_room(scenes.final_wager("television", human=False))
    ann = await harness.player(room, "p1")
    await at_once(
        *(ann.send("wager", turn=room.show.stage.id, amount=700, sure=True) for _ in "12")
    )
    assert room.show.stage.wagers == {"p1": 700}
    room = await harness.load_room(scenes.pick("chaos", human=False))
    ann = await harness.player(room, "p1")
    assert (await at_once(*(ann.send("declare", extra="top_rope") for _ in "12"))).count("ok") == 1
    assert ann.view["players"]["p1"]["rider"]


@either_game
async def test_a_phone_that_sleeps_for_ten_minutes_wakes_in_its_seat(harness, preset):
    settings = {"stake": 100_000, "ceiling": 1_000_000} if preset == "chaos" else {}
    room = await harness.load_room(scenes.race(preset, human=False, **settings))
    players, race = await harness.seat_everyone(room), room.show.race.id
    await harness.wait(600)
    assert room.show.game.clues > 10
    # It is back before the server has noticed that its old connection is dead.
    woken = await harness.player(room, "p1")
    await harness.leave(room, players["p1"])
    assert await at_once(woken.send("answer", turn=race, words=RIGHT)) == ["stale"]
    me = woken.view["players"]["p1"]
    assert (me["online"], me["score"]) == (True, games.scores(room.show.game)["p1"])


@pytest.mark.parametrize(
    "twin", ["Ann", " aNN ", "\uff21nn", "An\u200bn", "Ann\ufe0f", "Ann\u3164", "Ann \u2800"]
)
async def test_of_two_who_take_one_name_at_once_one_is_asked_for_another(harness, twin):
    code, _ = await harness.site.open_room()
    address = f"/api/rooms/{code}/players"
    joins = (harness.site.request("POST", address, json={"name": name}) for name in ("Ann", twin))
    (seated, _), (refused, why) = sorted(await asyncio.gather(*joins), key=lambda reply: reply[0])
    assert (seated, refused) == (201, 409)
    assert "Try another name" in why["error"]["message"]


async def test_a_fault_in_one_room_touches_no_other(harness):
    table = scenes.pick("chaos", human=False)
    broken, sound = await harness.load_room(table), await harness.load_room(table)
    unlucky, lucky = [await harness.player(room, table.holder) for room in (broken, sound)]
    pick = {"turn": table.turn, "column": 0, "row": 0}

    def faulty(show, *rest):
        assert show.code != broken.show.code, "A fault"
        return step(show, *rest)

    with patch("hostless.room.batch.step", faulty):
        assert await at_once(unlucky.send("pick", **pick)) == ["unavailable"]
        assert await lucky.send("pick", **pick) == OK
        assert (await lucky.stage("race"))["id"] > table.turn
    assert broken.show.code in harness.faults[0]
    harness.faults.clear()
    assert await unlucky.send("pick", **pick) == OK
