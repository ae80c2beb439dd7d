"""Photograph a page at every kind of moment, and list any text that is cut off.

No server runs: Chromium is handed the pages' files, and the views of seeded matches.
"""

import re
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from base64 import b64decode
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from bootstrap import chromium
from hostless.library import Library

from .match import PRESETS, Match
from .moments import moments
from .serving import ADDRESSES, visit
from .sheets import write_sheets

_SIZES = ["360x640", "390x844", "1280x720", "1920x1080"]
_FLAGS = [*chromium.QUIET, "--disable-gpu", "--autoplay-policy=no-user-gesture-required"]


def _arguments() -> Namespace:
    parser = ArgumentParser(prog="./tools/screens", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the pictures and contact sheets go")
    parser.add_argument("--page", choices=ADDRESSES, default="watch")
    parser.add_argument("--game", nargs="+", choices=PRESETS, default=list(PRESETS))
    parser.add_argument(
        "--players", nargs="+", type=int, choices=range(2, 49), default=[3, 30], metavar="N"
    )
    parser.add_argument(
        "--teams", type=int, choices=range(2, 9), help="play the classic game in teams"
    )
    parser.add_argument("--turns", action="store_true", help="a team's members take turns")
    parser.add_argument("--size", nargs="+", choices=_SIZES, default=_SIZES)
    parser.add_argument("--moment", type=re.compile, default="", help="a pattern for their names")
    parser.add_argument("--plain", action="store_true", help="ordinary names, clues and rules")
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    if arguments.teams:
        arguments.game = ["classic"]
    return arguments


def _photograph(browser: Browser, match: Match, title: str, arguments: Namespace) -> None:
    found = moments(match, arguments.page)
    wanted = {name: moment for name, moment in found.items() if arguments.moment.search(name)}
    if not wanted:
        print(f"{title} has no such moment, only: {', '.join(found)}")
        return
    with browser.new_context() as context:
        # Or a warning that there is no microphone would take the captions' place.
        context.add_init_script("localStorage['hostless.1.recogniser'] = 'typing'")
        page = context.new_page()
        page.on("pageerror", lambda error: print(f"{title}: {error.stack}"))
        visit(page, arguments.page, match)
        camera = context.new_cdp_session(page)  # Several times as fast as `page.screenshot`.
        for size in arguments.size:
            width, height = map(int, size.split("x"))
            page.set_viewport_size({"width": width, "height": height})
            shots = [arguments.folder / f"{title}-{size}-{name}.png" for name in wanted]
            for shot, moment in zip(shots, wanted.values(), strict=True):
                if cut := page.evaluate("moment => showMoment(moment)", moment._asdict()):
                    print(f"{shot.stem} cuts off: {' | '.join(cut)}")
                picture = camera.send("Page.captureScreenshot", {"optimizeForSpeed": True})
                shot.write_bytes(b64decode(picture["data"]))
            write_sheets(shots, arguments.folder / f"sheet-{title}-{size}")


def main() -> None:
    arguments = _arguments()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    path = chromium.find_or_install(sys.executable)
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        library = Library.open(Path(data))
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        for game, players in product(arguments.game, arguments.players):
            teams = {"teams": arguments.teams, "team_turns": arguments.turns}
            changes = teams if arguments.teams else {}
            match = Match(game, players, arguments.seed, library, changes, plain=arguments.plain)
            _photograph(browser, match, f"{arguments.page}-{game}-{players}", arguments)


if __name__ == "__main__":
    main()
