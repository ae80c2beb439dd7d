"""The script of a whole match, as `./tools/bench script` gives it."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

BENCH = Path(__file__).parents[2] / "tools" / "bench"


@pytest.mark.slow
@pytest.mark.parametrize("seed", "123")
def test_what_is_said_often_is_said_in_many_ways(seed):
    command = [sys.executable, BENCH, "script", "--players", "12", "--seed", seed, "--json"]
    script = json.loads(subprocess.check_output(command))
    events = Counter(line["event"] for line in script["lines"])
    assert events["clue"] >= script["clues"] >= 25
    for event in (event for event, times in events.items() if times >= 25 and event != "buzz"):
        counts = Counter(line["wording"] for line in script["lines"] if line["event"] == event)
        assert len(counts) >= 8, event
        assert max(counts.values()) <= events[event] / 5, event
