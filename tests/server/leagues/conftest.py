import pytest

from tests.server.leagues.club import Club


@pytest.fixture
async def club(harness):
    return await Club.made(harness)
