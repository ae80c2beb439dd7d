"""Seeded matches send and store exactly what they did when they were recorded.

This catches a rename that would change the protocol or a stored format without any other error.
When a change is meant, run this file as a module to record them again: `python -m
tests.show.test_recorded_matches`. Given a folder, it writes every line there instead, so that two
checkouts can be compared with `diff -r`.
"""

import hashlib
import json
import sys
from collections import defaultdict
from pathlib import Path

import msgspec
import pytest

from hostless import views
from hostless.protocol.section import merge_patch
from tests.show.chaos import play_at_random
from tests.show.table import Table

DIGESTS = Path(__file__).with_name("recorded_matches.json")
QUICK = ["rumble-3", "classic-1"]
MATCHES = [*(f"rumble-{seed}" for seed in range(8)), *(f"classic-{seed}" for seed in range(6))]


class Recorder(Table):
    """Keeps the bytes of every snapshot and fact, and of every patch to each kind of viewer."""

    def __init__(self, *arguments, **settings):
        self.streams, self.told = defaultdict(list), {}
        super().__init__(*arguments, **settings)

    def note(self, stream, value):
        self.streams[stream].append(msgspec.json.encode(value))

    def stepped(self, given, facts):
        self.note("snapshots", self.show)
        for fact in facts:
            self.note("facts", fact)
        context = self.context
        seen = {
            "players": views.for_players(context),
            "watchers": views.for_watchers(context),
            "screen": views.for_screen(context),
            "console": views.for_console(context, None),
            "me": {player: {"me": views.for_me(context, player)} for player in self.show.seats},
        }
        for viewer, view in seen.items():
            if patch := merge_patch(self.told.get(viewer, {}), view):
                self.note(viewer, patch)
        self.told = seen


def record(match):
    game, seed = match.split("-")
    table = play_at_random(Recorder, int(seed), game)
    table.note("lines", table.said)
    table.note("standings", views.for_standings("ROOM", "match", table.facts))
    table.note("standings", views.for_history(table.facts))
    return {stream: b"\n".join(lines) for stream, lines in table.streams.items()}


def digests(match):
    return {name: hashlib.sha256(sent).hexdigest()[:16] for name, sent in record(match).items()}


@pytest.mark.parametrize(
    "match", [pytest.param(m, marks=() if m in QUICK else pytest.mark.slow) for m in MATCHES]
)
def test_a_match_is_byte_for_byte_as_it_was_recorded(match):
    assert digests(match) == json.loads(DIGESTS.read_bytes())[match]


if __name__ == "__main__":
    if len(sys.argv) == 1:
        DIGESTS.write_text(json.dumps({m: digests(m) for m in MATCHES}, indent=1) + "\n")
    for folder in map(Path, sys.argv[1:]):
        folder.mkdir(parents=True, exist_ok=True)
        for match in MATCHES:
            for stream, sent in record(match).items():
                (folder / f"{match}-{stream}.jsonl").write_bytes(sent)
