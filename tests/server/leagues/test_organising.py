"""Making a league, which matches count in it, and the organiser's changes."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from hostless.cli import _app
from hostless.clues import Order, Selection
from hostless.protocol import messages as m
from hostless.room import keys
from hostless.show import inputs as i
from hostless.store import Store, schema
from hostless.structs import replace
from tests.server.harness import running_harness
from tests.server.leagues.club import Club, bearer
from tests.store.test_samples import unpack


async def command(*words):
    result = await asyncio.to_thread(CliRunner().invoke, _app, [str(word) for word in words])
    assert result.exit_code == 0, result.output
    return result.output


async def test_a_league_follows_the_servers_policy_and_needs_its_key(tmp_path):
    async with running_harness(tmp_path, first_letters="Q", passphrase="sesame") as harness:
        request, phrase = harness.site.request, {"X-Passphrase": "sesame"}
        assert (await request("POST", "/api/leagues", json={"name": "A"}))[0] == 403
        for name in (" ", "x" * 61):
            assert (await request("POST", "/api/leagues", json={"name": name}, headers=phrase))[
                0
            ] == 400
        _, made = await request("POST", "/api/leagues", json={"name": "A"}, headers=phrase)
        assert (made["code"][0], len(made["code"])) == ("Q", 12)
        path = f"/api/leagues/{made['code'].lower()}"
        assert (await request("GET", path))[1]["name"] == "A"
        assert (await request("GET", "/api/leagues/QQQQQQQQQQQQ"))[0] == 404
        for method, route in (("GET", "organiser"), ("POST", "changes"), ("POST", "rooms")):
            _, refused = await request(method, f"{path}/{route}", headers=phrase | bearer("no"))
            assert refused["error"]["code"] == "bad_key"
        assert (await request("POST", f"{path}/rooms", headers=bearer(made["key"])))[0] == 403
        own = phrase | {"X-Organiser-Key": made["key"]}
        _, room = await request("POST", f"{path}/rooms", headers=own)
        _, summary = await request("GET", f"/api/rooms/{room['code']}")
        assert summary["league"] == {"code": made["code"], "name": "A"}
    assert made["key"].encode() not in (tmp_path / schema.FILE).read_bytes()


@pytest.mark.slow
async def test_rematches_count_and_voiding_or_deleting_puts_the_table_right(club, tmp_path):
    room = await club.night("Ann", "Bo", "Cy")
    first = room.show.match
    await room.ask(i.FromConsole(None, m.PlayAgain()))
    await room.follow_league()
    assert room.show.league.form != type(room.show.league.form)()
    await club.play(room, "p2")
    both = {"Ann": (2, 1), "Bo": (2, 1), "Cy": (2, 0)}
    second = {"Ann": (1, 0), "Bo": (1, 1), "Cy": (1, 0)}
    assert await club.wins() == both
    await club.change("void", match=first)
    assert await club.wins() == second
    await club.change("restore", match=first)
    await command("matches", "delete", "--before", "2100-01-01", "--yes", "--data", tmp_path)
    assert await club.wins() == both
    await command("matches", "delete", first, "--yes", "--data", tmp_path)
    assert await club.wins() == second
    await club.change("restore", 404, match=first)
    assert b"Bo" in await club.fetch(f"{club.path}/table.csv")
    assert len((await club.get("/ratings"))["people"]) == 3
    assert len((await club.get(f"/people/{(await club.ids())['Bo']}"))["history"]) == 1


@pytest.mark.slow
async def test_a_merge_joins_histories_browsers_and_a_match_in_play(club):
    await club.night("Ann", "Bo", "Cy")
    room = await club.open_room()
    typo = await club.join(room, name="Annn")
    ids = await club.ids()
    await club.join(room, person=ids["Bo"])
    await club.join(room, person=ids["Cy"])
    await club.change("merge", 409, person=ids["Ann"], into=ids["Ann"])
    await club.change("merge", person=ids["Annn"], into=ids["Ann"])
    await club.play(room, "p1")
    assert await club.wins() == {"Ann": (2, 2), "Bo": (2, 0), "Cy": (2, 0)}
    seat = await club.join(await club.open_room(), person_key=typo["person_key"])
    assert seat["person"] == ids["Ann"]


@pytest.mark.slow
async def test_seasons_and_settings(club):
    await club.night("Ann", "Bo", "Cy")
    await club.change("start_season", best=3)
    await club.change("set_season", season="1", name="Spring", best=5)
    await club.change("set_season", season=2, best=None)
    await club.change("set_season", 404, season=3)
    await club.change("set_league", name="Fridays", rates_juniors=False)
    page = await club.get()
    seasons = [(each["name"], each["nights"], each.get("best")) for each in page["seasons"]]
    assert seasons == [("Spring", 1, 5), ("Season 2", 0, None)]
    assert (page["name"], page.get("rate_juniors", False)) == ("Fridays", False)


async def test_a_bad_change_is_refused(harness):
    await harness.services.store.create_league("A", "B" * 12, keys.digest("key"), 0)
    path = f"/api/leagues/{'B' * 12}/changes"
    for body in (b"[]", b'{"type": "sack"}', b'{"type": "start_season", "best": -1}', b"[" * 9000):
        status, _ = await harness.site.request("POST", path, data=body, headers=bearer("key"))
        assert status == 400


@pytest.mark.slow
async def test_a_league_is_dealt_what_it_has_not_played_whatever_others_have(club):
    store, dealer = club.harness.services.store, club.harness.services.dealer
    room = await club.night("Ann", "Bo", "Cy")
    assert len(await store.played_in(club.code)) == 1
    order = Order("seed", 0, (1,) * 6, Selection())
    every = {category.key for category in dealer.library._folder.categories.values()}
    left = {category.key for category in await dealer.deal(replace(order, seed="other"))}
    played = [(club.code, key) for key in every if key not in left]
    await store._transact(
        lambda db: db.executemany("REPLACE INTO league_played VALUES (?, ?, 1)", played)
    )
    await store._query("DELETE FROM league_played WHERE at > 1")
    dealer.played |= dict.fromkeys(left, 2.0)
    assert {category.key for category in await dealer.deal(order, room.show.league)} == left


@pytest.mark.slow
async def test_only_its_host_can_add_a_match_and_to_one_league(club):
    code, key = await club.site.open_room()
    for name in ("Ann", "Bo", "Cy"):
        await club.site.sit(code, name)
    room = await club.play(club.harness.rooms.awake[code], "p1")
    link, (_, anothers) = f"/standings/{code}/{room.show.match}", await club.site.open_room()
    for wrong in ("", anothers, club.key):
        refused = await club.change("add_match", 403, link=link, key=wrong)
        assert "console link" in refused["error"]["message"]
    assert await club.ids() == {}
    await club.change("add_match", link=link, key=f"https://quiz.example.org/console/{code}#{key}")
    assert (await club.wins())["Ann"] == (1, 1)
    await (await Club.made(club.harness)).change("add_match", 409, link=link, key=key)


@pytest.mark.slow
async def test_the_releases_matches_join_a_league_which_a_backup_keeps(tmp_path):
    data, copy = tmp_path / "data", tmp_path / "copy"
    data.mkdir()
    unpack(schema, 2, data)
    async with running_harness(data) as harness:
        club = await Club.made(harness)
        _, standings = await harness.site.request("GET", "/api/rooms/DNNN/standings/dnnn")
        winner, *others = [row["name"] for row in standings["rows"]]
        known = await club.join(await club.open_room(), name=winner.upper())
        club.headers = bearer((data / "owner.key").read_text().strip())
        await club.change("add_match", 404, link="https://quiz.example.org/standings/LVVV/lvvv")
        await club.change("add_match", 400, link="not a link")
        await club.change("add_match", link="https://quiz.example.org/standings/DNNN/dnnn?x#y")
        await club.change("add_match", 409, link="dnnn")
        assert await club.wins() == {winner.upper(): (1, 1)} | dict.fromkeys(others, (1, 0))
        await command("backup", copy, "--data", data)

        await club.change("remove", person=known["person"])
        _, standings = await harness.site.request("GET", "/api/rooms/DNNN/standings/dnnn")
        assert [row["name"] for row in standings["rows"]] == ["Former player", *others]
        assert (await harness.services.store.latest("DNNN")).stage.winners == ("p2",)
    async with Store(copy) as store:
        league = await store.league(club.code)
    assert (len(league.people), [night.match for night in league.nights]) == (3, ["dnnn"])


async def test_rooms_that_are_open_at_once_are_dealt_apart(club):
    """The tests' rooms all have one seed, so nothing but the league can part them."""
    first, second = await club.open_room(), await club.open_room()
    await club.harness.close_room(first)
    third = await club.open_room()
    dealt = [key for room in (first, second, third) for key in room.show.deck.seen]
    assert len(set(dealt)) == len(dealt) > 18


@pytest.mark.slow
async def test_a_new_key_replaces_a_lost_one(club, tmp_path):
    made = json.loads(await command("leagues", "new-key", "tuesdays", "--json", "--data", tmp_path))
    await club.change("set_league", 403, name="Fridays")
    club.key = made["key"]
    await club.change("set_league", name="Fridays")


@pytest.mark.slow
async def test_a_deleted_league_leaves_its_matches_and_its_rooms_play_on(club, tmp_path):
    played = (await club.night("Ann", "Bo", "Cy")).show
    standings = f"/api/rooms/{played.code}/standings/{played.match}"
    assert (await club.site.request("GET", standings))[1]["league"]["code"] == club.code
    room, other = await club.open_room(), await Club.made(club.harness, "Fridays")
    for person in list((await club.ids()).values())[:2]:
        await club.join(room, person=person)

    await command("leagues", "delete", "Tuesdays", "--yes", "--data", tmp_path)
    await club.harness.services.store.commit(room.show, [], club.harness.clock.now())
    assert (await club.site.request("GET", club.path))[0] == 404
    assert "league" not in (await club.site.request("GET", standings))[1]
    assert "person" not in await club.join(room, name="Di")
    room = await club.play(room, "p1")
    assert [seat.name for seat in room.show.seats.values()] == ["Ann", "Bo", "Di"]
    for match in (played.match, room.show.match):
        await command("leagues", "add", "Fridays", match, "--data", tmp_path)
    assert await other.wins() == {"Ann": (2, 2), "Bo": (2, 0), "Cy": (1, 0), "Di": (1, 0)}
