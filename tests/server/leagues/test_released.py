"""A whole match of each game, which the first release played and stored, joins a league."""

import gzip

import pytest

from hostless.store import schema
from tests.server.harness import running_harness
from tests.server.leagues.club import Club
from tests.store.test_samples import SAMPLES

# Robots aside, Ann, Bo and Cy finished in that order, and then Di, Ann and Bo.
CLASSIC = "/standings/WNHC/95ed8e87cc91", "VuJLBPsIRsSx6INSETXWRVyRsuaIge5S"
RUMBLE = "/standings/RVJN/cb70bb76a1a9", "WwmTatnEc1YhLdcq6jd2PZqy3VfCONsW"


@pytest.mark.slow
async def test_their_host_adds_them_and_a_person_can_be_erased_from_them(tmp_path):
    sample = (SAMPLES / "played-2.db.gz").read_bytes()
    (tmp_path / schema.FILE).write_bytes(gzip.decompress(sample))
    async with running_harness(tmp_path) as harness:
        club = await Club.made(harness)
        for link, console_key in (RUMBLE, CLASSIC):
            await club.change("add_match", link=link, key=console_key)
        page = await club.get()
        table = [(row["name"], row["points"], row["wins"]) for row in page["table"]]
        assert table == [("Ann", 5, 1), ("Di", 3, 1), ("Bo", 3, 0), ("Cy", 1, 0)]
        assert [night["game"] for night in page["nights"]] == ["rumble", "classic"]
        assert await club.fetch(page["people"][0]["photo"])
        assert len((await club.get("/ratings"))["people"]) == 4

        await club.change("remove", person=page["people"][0]["id"])
        for link, _ in (RUMBLE, CLASSIC):
            _, _, code, match = link.split("/")
            address = f"/api/rooms/{code}/standings/{match}"
            _, standings = await harness.site.request("GET", address)
            assert "Former player" in [row["name"] for row in standings["rows"]]
            assert await club.fetch(f"{address}/history")
    assert b'"Ann' not in b"".join(path.read_bytes() for path in tmp_path.glob("hostless.db*"))
