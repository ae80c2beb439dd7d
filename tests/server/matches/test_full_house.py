import asyncio
from random import Random

import pytest

from hostless.library import Library


async def play(client, rng, clock, responses):
    """Pick, buzz and answer until the match is over, knowing about three clues in four."""
    me, done = client.view["me"]["player"], None
    while True:
        view = await client.until(
            lambda v, done=done: "opens" in v["stage"] and v["stage"]["id"] != done
        )
        stage = view["stage"]
        done = stage["id"]
        if stage["name"] == "over":
            return
        if stage["name"] == "pick" and stage["player"] == me:
            column = rng.randrange(6)
            row = rng.choice(view["board"]["columns"][str(column)]["open"])
            await client.send("pick", turn=stage["id"], column=column, row=row)
        elif stage["name"] == "race" and "buzz" in view["me"]:
            ms, reacted = rng.uniform(50, 2000), asyncio.Event()
            clock.call_at(view["race"]["arms"] + ms, reacted.set)
            await reacted.wait()
            await client.send("press", race=view["race"]["id"], ms=ms)
        elif stage["name"] == "answer" and stage["player"] == me:
            words = responses[view["clue"]["text"]] if rng.random() < 0.75 else "I don't know"
            await client.send("answer", turn=stage["id"], words=words)


@pytest.mark.parametrize("clock", [25], indirect=True)
@pytest.mark.slow
async def test_thirty_socket_clients_finish_a_match(voices, site, clock, tmp_path):
    categories = Library.open(tmp_path).categories()
    responses = {clue.text: clue.response for category in categories for clue in category.clues}
    # The clock runs fast and the clients do not, so they are given longer.
    patient = {"pick_seconds": 120, "lights_seconds": 30, "answer_seconds": 60}
    code, key = await site.open_room("tournament", entry_interval=1, stake=1000, **patient)
    players = [await site.player(code, f"Player {number}") for number in range(30)]
    watch = await site.connect(code, "polling", role="watch")
    console = await site.connect(code, role="console", key=key)
    assert await console.send("start") == {"ok": True}
    await asyncio.gather(*(play(p, Random(n), clock, responses) for n, p in enumerate(players)))

    end = await watch.stage("over")
    _, standings = await site.request(
        "GET", f"/api/rooms/{code}/standings/{watch.view['room']['match']}"
    )
    rows = standings["rows"]
    assert sorted(row["draw"] for row in rows) == [*range(1, 31)]
    places = [row["place"] for row in rows]  # Those who go out together on one score share theirs.
    assert places[:2] == [1, 2]
    assert places == [places.index(place) + 1 for place in sorted(places)]
    assert rows[0]["player"] == end["winner"] == standings["winner"]
    assert sum(row["correct"] for row in rows) > 10
    assert sum(row["toss_outs"] for row in rows) > 10
    # Thirty streams of patches have each added up to what a newcomer is sent whole.
    whole = (await site.connect(code, role="watch")).view
    for client in [*players, watch]:
        assert (client.view["players"], client.view["board"]) == (whole["players"], whole["board"])
