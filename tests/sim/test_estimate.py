import asyncio

import psutil
import pytest

from hostless.errors import Refused
from hostless.server.routes import estimate
from hostless.show.settings import read_settings
from hostless.sim import Trial
from tests.server.conftest import clock, site  # noqa: F401

SHORT = read_settings("arcade", {"stake": 100, "survival_bonus": 0, "target_minutes": 5})


@pytest.fixture
async def estimator():
    estimator = estimate.Estimator()
    yield estimator
    await estimator.close()


def workers():
    running = (c for c in psutil.Process().children() if c.status() != psutil.STATUS_ZOMBIE)
    return [child for child in running if "hostless.sim.worker" in child.cmdline()]


@pytest.mark.slow
async def test_the_route_estimates_and_refuses_by_name(site):  # noqa: F811
    async def ask(**body):
        return await site.request("POST", "/api/estimate", json=body)

    status, usual = await ask(players=12)
    assert status == 200
    assert list(usual) == ["minutes", "low", "high", "clues", "clues_needed", "clues_high"]
    assert usual["clues"] == usual["clues_needed"] < usual["clues_high"]
    assert usual["low"] < usual["minutes"] < usual["high"]
    _, longer = await ask(players=12, preset="tournament", settings={"target_minutes": 60})
    assert longer["minutes"] > usual["high"]
    for why, body in {
        "players": {},
        "2 to 30": {"players": 31},
        "presets are": {"players": 5, "preset": "lava"},
        "board": {"players": 5, "board": {"rounds": [[11]]}},
        "Stake": {"players": 5, "settings": {"stake": 1}},
    }.items():
        status, reply = await ask(**body)
        assert status == 400
        assert why in reply["error"]["message"]


@pytest.mark.slow
async def test_an_own_board_sets_the_length_and_not_how_many_clues_are_needed(site):  # noqa: F811
    async def ask(preset, **board):
        body = {"preset": preset, "players": 4, "board": {"rounds": [[4, 3], [2]], **board}}
        return (await site.request("POST", "/api/estimate", json=body))[1]

    classic, rumble = [await ask(p, only_brought=True) for p in ("television", "tournament")]
    assert (classic["clues"], rumble["clues"]) == (9, 9)
    assert max(classic["minutes"], rumble["minutes"]) < 10
    assert rumble["clues_needed"] > 30
    assert "target" not in rumble
    assert (await ask("board-game"))["clues"] >= 9 + 9 * 5


async def test_the_queue_is_short_and_what_is_known_does_not_join_it(estimator):
    known = await estimator.estimate(Trial(SHORT, 2))
    asked = [estimator.estimate(Trial(SHORT, players)) for players in (3, 3, 4, 4, 5, 5, 6, 2)]
    *queued, refused, remembered = await asyncio.gather(*asked, return_exceptions=True)
    assert queued[0] is queued[1]
    assert queued[0].clues < queued[-1].clues
    assert refused.code == "unavailable"
    assert remembered is known


async def test_a_lost_worker_costs_one_estimate(estimator):
    await estimator.estimate(Trial(SHORT, 2))
    (worker,) = workers()
    worker.kill()
    with pytest.raises(Refused, match="could not be estimated"):
        await estimator.estimate(Trial(SHORT, 3))
    assert (await estimator.estimate(Trial(SHORT, 3))).clues > 0


async def test_an_idle_worker_is_let_go(estimator, monkeypatch):
    monkeypatch.setattr("hostless.server.worker._IDLE_SECONDS", 0)
    await estimator.estimate(Trial(SHORT, 2))
    assert workers()
    await estimator._worker._idle_timer
    assert not workers()
