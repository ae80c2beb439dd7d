import asyncio
from contextlib import nullcontext

import pytest

from hostless.room import Clock
from tests.lean_server import without_luck, without_voices
from tests.server.clients import Site
from tests.server.harness import running_harness
from tests.server.serving import serving


class FastClock(Clock):
    """Runs fast, so that a match of real speech and real deadlines fits in a test."""

    speed = 1

    def __init__(self):
        super().__init__()
        self._start = super().now()

    def now(self):
        return self._start + (super().now() - self._start) * self.speed

    def call_at(self, when, wake):
        return asyncio.get_running_loop().call_later((when - self.now()) / 1000 / self.speed, wake)


@pytest.fixture
def voices():
    """Ask for this to give a server in this process its Piper worker."""


@pytest.fixture(autouse=True)
def captions(request):
    with nullcontext() if "voices" in request.fixturenames else without_voices():
        yield


@pytest.fixture(autouse=True)
def same_deal():
    with without_luck():
        yield


@pytest.fixture
def clock(request):
    clock = FastClock()
    clock.speed = getattr(request, "param", 1)
    return clock


@pytest.fixture
async def site(tmp_path, clock):
    async with (
        serving("127.0.0.1", 0, tmp_path, clock) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        yield site


@pytest.fixture
async def harness(tmp_path):
    async with running_harness(tmp_path) as harness:
        yield harness
