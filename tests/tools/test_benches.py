"""Short runs of the benchmarks that check more than speed."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

TOOLS = Path(__file__).parents[2] / "tools"


def bench(*arguments):
    result = subprocess.run(
        [sys.executable, "-m", "benches", *arguments, "--json"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (TOOLS.parent, TOOLS)))},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(result.stdout)


def test_kills_at_random_moments_lose_nothing_and_every_match_finishes():
    figures = bench("crash", "--kills", "3")
    assert (figures["kills"], figures["facts_lost"], figures["unfinished"]) == (3, 0, 0), figures
    assert (figures["charged"], figures["long_outages"]) == (0, 2), figures
    assert figures["facts_announced"] > 30


def test_the_load_runs_on_the_server_and_on_the_relay():
    ours = bench("load", "--rooms", "2", "--players", "5", "--seconds", "2")
    for figures in (ours, ours["relay"]):
        assert (figures["clues"], figures["errors"]) == (6, 0), figures
    assert ours["standings_opened"] == 5
    assert ours["bytes_per_player_clue"] < 3000


def test_the_voiced_load_weighs_the_worker_beside_a_busy_process():
    figures = bench("load", "--voice", "--rooms", "1", "--seconds", "5", "--busy", "1")
    assert figures["errors"] == 0
    assert 10 < figures["workers_peak_mb"] < 600
    assert figures["reads_ready"] is None  # No clue has been picked yet, which is not 100%.


def test_the_stored_matches_are_all_listed():
    assert bench("matches", "--matches", "8")["listed"] == 8


def test_a_league_opens_with_all_of_its_people_and_matches():
    figures = bench("league", "--people", "6", "--matches", "9", "--players", "5")
    assert (figures["people"], figures["matches"]) == (6, 9)


def test_thirty_phones_are_refused_no_piece_of_the_recogniser():
    figures = bench("download")
    assert figures["refused"] == 0
    assert figures["megabytes_each"] > 50
