"""How quickly Mike runs a clue, and how truly the buzzers arm.

Three players in real Chromium play the shipped clues on the real server, from an empty clip cache.
They pick in 2 seconds, by voice and by click in turn, and answer rightly in 2. Sound is timed from
the samples that reach each page's output, not from what the page says that it played.
"""

import sys
from argparse import ArgumentParser, Namespace
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import Any

from playwright.sync_api import Browser, Page, expect, sync_playwright
from rich.console import Console
from rich.progress import track

from bootstrap import chromium
from hostless.library import Library

from ..figures import Figures, percentiles
from ..server import fresh_server, post

_HERE = Path(__file__).parent
_RECOGNISER = _HERE.parents[2] / "tests/browser/recogniser.js"
_NAMES = ("Ann", "Marcus", "Isabella")
# One more pick ends the last clue, and a used-up column would bring in a category read.
_MOST_CLUES = 24
_NOTHING_BUT_CLUES = {"stake": 100_000, "overtime": False}


def add_arguments(parser: ArgumentParser) -> None:
    choices = range(1, _MOST_CLUES + 1)
    about = f"how many to play, up to {_MOST_CLUES}"
    parser.add_argument("--clues", type=int, default=20, choices=choices, metavar="N", help=about)


def measure(arguments: Namespace) -> Figures:
    path = chromium.find_or_install(sys.executable)
    with fresh_server() as (site, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=chromium.QUIET)
        room = post(f"{site}/api/rooms", {"settings": _NOTHING_BUT_CLUES})
        pages = [_join(browser, f"{site}/play/{room['code']}", n) for n in range(len(_NAMES))]
        console = browser.new_page()
        console.goto(f"{site}/console/{room['code']}#{room['key']}")
        start = console.get_by_role("button", name="Start", exact=True)
        expect(start).to_be_enabled()
        expect(console.get_by_text("being fetched")).to_have_count(0, timeout=600_000)
        start.click()
        pages[0].wait_for_selector("main:not([data-stage=lobby])")
        console.close()
        for clue in track(range(arguments.clues + 1), "Playing", console=Console(stderr=True)):
            pages[0].wait_for_function(f"bench.clues > {clue}", timeout=120_000, polling=500)
        logs = [page.evaluate("bench.report()") for page in pages]
    return _figures(logs, arguments.clues)


def _join(browser: Browser, address: str, seat: int) -> Page:
    categories = Library.open(_HERE).categories()
    responses = {clue.text: clue.response for category in categories for clue in category.clues}
    page = browser.new_page(viewport={"width": 390, "height": 844}, bypass_csp=True)
    for script in (_RECOGNISER, _HERE / "meter.js", _HERE / "player.js"):
        page.add_init_script(path=script)
    page.goto(address)
    page.get_by_label("Your name").fill(_NAMES[seat])
    page.get_by_role("button", name="Join").click()
    page.wait_for_selector("main[data-connection=online][data-sound=on]")
    page.evaluate("plan => bench.play(plan)", [seat, len(_NAMES), responses])
    return page


def _figures(logs: list[dict[str, Any]], clues: int) -> Figures:
    picks = sorted(at for log in logs for at in log["picks"])[: clues + 1]

    def until_sound(moments: str) -> list[float]:
        """Time until the sound on every device, and not just the one that caused it."""
        times = [at for log in logs for at in log[moments] if at < picks[-1]]
        never = float(picks[-1])
        return [
            next((start for start, _ in log["sounds"] if start > at), never) - at
            for log in logs
            for at in times
        ]

    def from_audible_end(moments: str) -> list[float]:
        return [
            min(abs(at - end) for _, end in log["sounds"])
            for log in logs
            for at in log[moments]
            if at < picks[-1]
        ]

    return {
        "clues": clues,
        "pick_to_read_ms": percentiles(until_sound("picks"), 50, 95),
        "answer_to_ruling_ms": percentiles(until_sound("answers"), 50, 95),
        "arm_error_ms": percentiles(from_audible_end("timedFrom"), 50, 95),
        "arm_shown_error_ms": percentiles(from_audible_end("lit"), 50, 95),
        "seconds_per_clue": round(mean(b - a for a, b in pairwise(picks)) / 1000, 2),
    }
