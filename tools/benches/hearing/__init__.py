"""What the page's own recogniser makes of recordings, and how soon Mike rules on them.

Every recording goes through the page's own code in Chromium, faster than real time. Then some are
played into its microphone in a live match, in a room with an echo. The time runs from the end of
the speech in the recording to the first sound of the ruling at the page's output.
"""

import base64
import io
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import soundfile
from playwright.sync_api import Browser, Page, sync_playwright
from rich.console import Console
from rich.progress import track

from bootstrap import chromium, pulseaudio
from hostless.errors import UserError
from sound.chromium import launch_chromium
from sound.microphone import Microphone

from ..figures import Figures, percentiles
from ..server import serve_command, started
from . import live
from .cases import Case, read_cases

_OFFLINE = Path(__file__).with_name("offline.js")
_SMALL_ONLY = "localStorage.setItem('hostless.1.model-crashed', 'base')"


def add_arguments(parser: ArgumentParser) -> None:
    about = "JSON Lines, each with `audio`, a path beside the file, and perhaps its `answer`"
    parser.add_argument("--cases", type=Path, required=True, metavar="FILE", help=about)
    parser.add_argument("--live", type=int, default=20, metavar="N", help="how many to time")
    parser.add_argument("--small", action="store_true", help="keep to the smaller model")


def measure(arguments: Namespace) -> Figures:
    cases = read_cases(arguments.cases)
    path = chromium.find_or_install(sys.executable)
    if not pulseaudio.find_or_install():
        raise UserError(f"Cannot play into a microphone: {pulseaudio.WHY_NONE}.")
    with (
        tempfile.TemporaryDirectory() as data,
        started(serve_command(data)) as (site, _),
        Microphone(echo=True) as microphone,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright, path, microphone)
        page = _open(browser, site, small=arguments.small)
        model = page.evaluate("bench.load()")
        progress = track(cases, "Hearing", console=Console(stderr=True))
        heard = [page.evaluate("wav => bench.hear(wav)", _as_wav(case)) for case in progress]
        spoken = _spread(cases, heard, arguments.live)
        waits = live.time_rulings(page, microphone, Path(data), site, spoken) if spoken else []
    return {
        "model": model,
        "heard": heard,
        "speech_end_to_ruling_ms": percentiles(waits, 50, 95) if waits else None,
    }


def _open(browser: Browser, site: str, *, small: bool) -> Page:
    page = browser.new_page(base_url=site, permissions=["microphone"], bypass_csp=True)
    page.set_default_timeout(600_000)
    if small:
        page.add_init_script(_SMALL_ONLY)
    page.add_init_script(path=_OFFLINE)
    page.goto("/healthz")
    return page


def _as_wav(case: Case) -> str:
    wav = io.BytesIO()
    soundfile.write(wav, case.samples, case.rate, format="WAV", subtype="FLOAT")
    return base64.b64encode(wav.getvalue()).decode()


def _spread(cases: list[Case], heard: list[Any], count: int) -> list[Case]:
    """Choose cases evenly through the file, except those with no words, which get no ruling."""
    spoken = [
        case._replace(answer=case.answer or got["words"])
        for case, got in zip(cases, heard, strict=True)
        if got["words"]
    ]
    return [spoken[n * len(spoken) // count] for n in range(count)] if spoken else []
