"""How long a large league takes to open, from a real server that has not yet answered for it.

The store holds copies of the seating and the standings of one Rumble, with other people in each.
Each try changes the league, and then asks for its page, its ratings, a person and its CSV, in the
order that a reader would. The change restores the latest night, which is like playing
one, or the oldest, after which every night is rated again. The CPU time is that of the process
that reads leagues, which a busy machine changes less. Chromium starts with an empty cache.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
import urllib.request
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from bootstrap import chromium
from hostless.protocol.organising import Change, RestoreMatch, VoidMatch
from hostless.show.facts import Ended, Seated, ending
from hostless.show.state.league import InLeague
from hostless.store import Store
from hostless.structs import replace

from . import virtual
from .figures import Figures
from .server import Server, serve_command, started

_CODE = "BCDFGHJKLMNP"
_TRIES = 5
_HOUR_MS = 3_600_000
_NOTE_DRAWING = """
window.drawn = {};
const afterPainting = (note) => requestAnimationFrame(() => setTimeout(note));
new MutationObserver(() => {
  for (const [part, selector] of [["table", "table"], ["chart", ".plot .line"]]) {
    if (document.querySelector(selector)) afterPainting(() => (drawn[part] ??= performance.now()));
  }
}).observe(document, { childList: true, subtree: true });
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--people", type=int, default=200, metavar="N")
    parser.add_argument("--matches", type=int, default=1000, metavar="N")
    parser.add_argument("--players", type=int, default=30, metavar="N", help="in each match")


def measure(arguments: Namespace) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        data, players = Path(folder), min(arguments.players, arguments.people)
        _fill(data, arguments.people, arguments.matches, players)
        with started(serve_command(data)) as server:
            league = f"{server.address.rstrip('/')}/api/leagues/{_CODE}"
            first, body = _get(league)
            page = json.loads(body)
            person = f"/people/{page['table'][0]['person']}"
            parts = {"page": "", "ratings": "/ratings", "person": person, "csv": "/table.csv"}
            latest, oldest = (page["nights"][n]["match"] for n in (0, -1))
            after: Figures = {}
            for name, match in (
                ("after_a_new_night", latest),
                ("after_the_oldest_changes", oldest),
            ):
                tries = [_after_a_change(data, server, league, parts, match) for _ in range(_TRIES)]
                after[name] = {
                    "median_seconds": {p: median(t[p][0] for t in tries) for p in parts},
                    "median_cpu_seconds": {p: median(t[p][1] for t in tries) for p in parts},
                }
            drawn = [_in_chromium(data, league, latest) for _ in range(_TRIES)]
        return {
            "people": len(page["table"]),
            "matches": len(page["nights"]),
            "page_seconds_as_the_server_starts": first,
            **after,
            "median_seconds_in_chromium": {p: median(t[p] for t in drawn) for p in drawn[0]},
            "command_seconds": _command(data),
        }


def _fill(data: Path, people: int, matches: int, players: int) -> None:
    steps = [stepped for _, stepped in virtual.play(data, "tournament", players, "seed")]
    show, ended = steps[-1].show, ending([fact for step in steps for fact in step.facts])
    assert ended
    rows = [row | {"robot": None} for row in ended.standings["rows"]]
    seated = [Seated(seat_id, seat.name, None) for seat_id, seat in show.seats.items()]
    luck, began = random.Random(0), time.time() * 1000 - matches * _HOUR_MS

    async def fill(store: Store) -> None:
        await store.create_league("Benchmark", _CODE, "", began)
        roster = [(await store.enrol(_CODE, f"Person {n}", "")).profile for n in range(people)]
        for number in range(matches):
            here = zip(show.seats.items(), luck.sample(roster, players), strict=True)
            seats = {p: replace(seat, person=who.person, robot=None) for (p, seat), who in here}
            copy = replace(show, match=f"{number:012x}", seats=seats, league=InLeague(_CODE, ""))
            now = began + number * _HOUR_MS
            standings = ended.standings | {"rows": rows, "ended": round(now)}
            await store.commit(copy, [*seated, Ended(standings, ended.ring)], now)

    Store(data).run_once(fill)


def _after_a_change(
    data: Path, server: Server, league: str, parts: dict[str, str], match: str
) -> dict[str, tuple[float, float]]:
    """The seconds that each part took, by the clock and of the CPU."""
    _play_again(data, league, match)
    readers = [c for c in server.process.children() if "reading" in " ".join(c.cmdline())]

    def used() -> float:
        return sum(sum(reader.cpu_times()[:2]) for reader in readers)

    took = {}
    for name, path in parts.items():
        before = used()
        took[name] = _get(league + path)[0], round(used() - before, 2)
    return took


def _play_again(data: Path, league: str, match: str) -> None:
    """Have the server read the league without a match, and then give it back."""

    def change(wanted: Change) -> None:
        Store(data).run_once(lambda store: store.change_league(_CODE, wanted, 0))

    change(VoidMatch(match))
    _get(f"{league}/ratings")
    change(RestoreMatch(match))


def _in_chromium(data: Path, league: str, match: str) -> dict[str, float]:
    """The seconds from following the link until the table is drawn, and until the chart is."""
    _play_again(data, league, match)
    path = chromium.find_or_install(sys.executable)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path, args=chromium.QUIET).new_page()
        page.goto(league.replace(f"/api/leagues/{_CODE}", "/healthz"))
        page.add_init_script(_NOTE_DRAWING)
        page.goto(league.replace("/api/", "/"))
        page.wait_for_function("() => drawn.chart")
        return {part: round(ms / 1000, 3) for part, ms in page.evaluate("drawn").items()}


def _get(address: str) -> tuple[float, bytes]:
    began = time.perf_counter()
    with urllib.request.urlopen(address) as response:
        body = response.read()
    return round(time.perf_counter() - began, 3), body


def _command(data: Path) -> float:
    began = time.perf_counter()
    words = ["leagues", "show", _CODE, "--data", str(data)]
    subprocess.check_output([sys.executable, "-m", "hostless", *words])
    return round(time.perf_counter() - began, 2)
