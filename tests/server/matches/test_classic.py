import pytest

from hostless.library import Library


@pytest.mark.parametrize("clock", [20], indirect=True)
@pytest.mark.slow
async def test_a_client_and_two_robots_play_a_short_classic_match(voices, site, tmp_path):
    categories = Library.open(tmp_path).categories()
    responses = {clue.text: clue.response for category in categories for clue in category.clues}
    # The clock runs fast and the client does not, so it is given longer.
    patient = {"final_wager_seconds": 300, "final_seconds": 300, "absent_seconds": 3600}
    code, key = await site.open_room(
        "television", rounds=1, round_minutes=1, daily_doubles=0, pick_seconds=1, **patient
    )
    seat = await site.sit(code, "Ada")
    ada = await site.connect(code, role="player", key=seat)
    watch = await site.connect(code, role="watch")
    console = await site.connect(code, role="console", key=key)
    for _ in range(2):
        await console.send("add_robot", skill="champion")
    await console.send("start")
    await console.send("adjust", player="p1", amount=50_000)

    turn = (await ada.stage("wager"))["id"]
    refusal = await ada.send("wager", turn=turn, amount=50_001)
    assert refusal["error"] == {"code": "illegal", "message": "Wager from $0 to $50,000."}
    assert await ada.send("wager", turn=turn, amount=12_345, sure=True) == {"ok": True}
    turn = (await ada.stage("write_in"))["id"]
    await ada.send("write", turn=turn, words="What is")
    await ada.leave()
    ada = await site.connect(code, role="player", key=seat)
    assert ada.view["me"] == {"player": "p1", "wager": 12_345, "written": "What is"}
    assert "wagers" not in (await watch.until(lambda v: v["stage"]["id"] == turn))["clue"]
    words = f"What is {responses[ada.view['clue']['text']]}?"
    await ada.send("write", turn=turn, words=words, done=True)

    assert (await watch.stage("over"))["winners"] == ["p1"]
    match = watch.view["room"]["match"]
    _, standings = await site.request("GET", f"/api/rooms/{code}/standings/{match}")
    first, *robots = standings["rows"]
    assert (standings["game"], first["score"], first["final_wager"]) == ("classic", 62_345, 12_345)
    assert sum(row["correct"] + row["missed"] for row in robots) > 0
