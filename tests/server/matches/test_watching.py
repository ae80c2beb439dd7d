"""What the owner can see of a running server: its log and its metrics."""

import asyncio
import re
import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

from hostless.server.owner import Owner
from tests.process import ServerProcess
from tests.server.clients import Site
from tests.server.hosting import begin, call_a_stumper

FORGED = "2031-01-01 00:00:00,000 INFO Room FAKE ended"


async def scrape(site, data):
    headers = {"Authorization": f"Bearer {Owner(data).key}"}
    async with site.http.get("/metrics", headers=headers) as response:
        families = text_string_to_metric_families(await response.text())
    return {
        " ".join([sample.name.removeprefix("hostless_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


@pytest.mark.slow
async def test_the_log_names_the_room_and_holds_nothing_that_a_client_sent(tmp_path, capfd):
    with ServerProcess(tmp_path) as server:
        async with Site(server.url) as site:
            code, key = await site.open_room(human_host=True)
            console = await begin(site, code, key, names=("Xanthe", "Zebedee"))
            await console.send("throw_out", clue=await call_a_stumper(console))
            await console.send("end")
            query = {"EIO": "4", "transport": "polling", "sid": f"\n{FORGED}\r{FORGED}\x1b[2J"}
            async with site.http.get("/socket.io/", params=query) as response:
                assert response.status == 400
    log, match = capfd.readouterr().err, console.view["room"]["match"]
    assert re.findall(r"^[\d :,-]+ INFO (.*)", log, re.MULTILINE) == [
        f"Room {code} opened for Arcade",
        f"Room {code} began match {match} with 2 players",
        f"Room {code} threw out a clue, by console",
        f"Room {code} ended match {match}",
    ]
    assert "FAKE" in log
    assert not any(line.startswith(FORGED) for line in log.splitlines())
    assert [x for x in (key, Owner(tmp_path).key, "Xanthe", "\x1b") if x in log] == []


async def test_metrics_are_for_the_owner_alone(site):
    _, key = await site.open_room()
    for headers in ({}, {"Authorization": f"Bearer {key}"}):
        assert (await site.request("GET", "/metrics", headers=headers))[0] == 403


async def test_metrics_follow_a_match(site, tmp_path):
    names = ("rooms", "connections", "rulings_total console", "reversals_total console")

    async def figures():
        metrics = await scrape(site, tmp_path)
        return [metrics[name] for name in names]

    assert await figures() == [0, 0, 0, 0]
    code, key = await site.open_room(human_host=True)
    console = await begin(site, code, key)
    await site.connect(code, role="watch")
    clue = await call_a_stumper(console)
    assert await figures() == [1, 2, 1, 0]
    await console.send("throw_out", clue=clue)
    assert await figures() == [1, 2, 2, 1]
    assert (await scrape(site, tmp_path))["thrown_out_total console"] == 1


async def test_metrics_show_lines_that_wait_for_the_voices(voices, site, tmp_path):
    assert (await scrape(site, tmp_path))["render_queue"] == 0
    code, _ = await site.open_room()
    await site.player(code, "Ann")
    assert (await scrape(site, tmp_path))["render_queue"] > 0


async def test_a_stalled_event_loop_shows_as_lag(site, tmp_path):
    await asyncio.sleep(0)
    time.sleep(0.4)  # noqa: ASYNC251 (this is the stall)
    metrics, lag = await scrape(site, tmp_path), "event_loop_lag_seconds"
    assert metrics[f"{lag}_sum"] > 0.25
    assert metrics[f"{lag}_bucket 0.25"] < metrics[f"{lag}_bucket +Inf"] == metrics[f"{lag}_count"]
