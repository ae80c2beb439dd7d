"""A match in which each clue is answered by a recording."""

from contextlib import closing
from pathlib import Path

import tomlkit
from playwright.sync_api import Page, expect
from rich.console import Console
from rich.progress import track

from hostless.library import Library
from sound.microphone import Microphone

from ..server import post
from .cases import Case

_METER = Path(__file__).parents[1] / "pace/meter.js"
_SETTINGS = {"stake": 100_000, "overtime": False, "say_rules": False}
_ROWS, _SPARE_CATEGORIES = 5, 12
_MY_PICK_OR_A_RACE = "main[data-stage=pick][data-mine=true], main[data-stage=race]"


def time_rulings(
    page: Page, microphone: Microphone, data: Path, site: str, cases: list[Case]
) -> list[float]:
    """Time each recording, in milliseconds from the end of its speech to the ruling's sound."""
    _write_pack(data / "clues/recordings.toml", cases)
    with closing(Library(data)) as library:
        library.set_open("folder/recordings", True)
    _start(page, site)
    waits = []
    for case in track(cases, "Playing", console=Console(stderr=True)):
        _win_a_race(page)
        page.wait_for_selector(".answer[data-listening=true]")
        # Nobody answers the instant that the host stops.
        page.wait_for_timeout(300)
        began = 1000 * microphone.play(case.samples, case.rate, wait=False)
        heard = page.wait_for_function("at => sounds.find(([start]) => start > at)", arg=began)
        waits.append(heard.json_value()[0] - began - 1000 * case.speech_ends)
        microphone.stop()
        page.wait_for_selector("main[data-stage=pick]")
    return waits


def _write_pack(file: Path, cases: list[Case]) -> None:
    """Write a pack whose every clue accepts every recording's answer, as dealing is random."""
    response, *others = dict.fromkeys(case.answer for case in cases)
    categories = [
        {
            "title": f"Set {n + 1}",
            "clues": [
                {"text": f"Number {n * _ROWS + row + 1}.", "response": response, "accept": others}
                for row in range(_ROWS)
            ],
        }
        for n in range(len(cases) // _ROWS + _SPARE_CATEGORIES)
    ]
    file.parent.mkdir(exist_ok=True)
    pack = {"format": 1, "title": "Recordings", "credit": "None", "categories": categories}
    file.write_text(tomlkit.dumps(pack), encoding="utf-8")


def _start(page: Page, site: str) -> None:
    room = post(
        f"{site}/api/rooms", {"settings": _SETTINGS, "clues": {"packs": ["folder/recordings"]}}
    )
    post(f"{site}/api/rooms/{room['code']}/players", {"name": "Marcus"})
    page.add_init_script(path=_METER)
    page.goto(f"/play/{room['code']}#{room['key']}")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Join").click()
    patiently = 600_000
    expect(page.locator(".check")).to_contain_text("stays on this device", timeout=patiently)
    expect(page.get_by_text("being fetched")).to_have_count(0, timeout=patiently)
    page.locator("button.bell").click()


def _win_a_race(page: Page) -> None:
    """Have the player win a race. The other player is away, so Mike picks for them."""
    page.wait_for_selector(_MY_PICK_OR_A_RACE)
    if (cells := page.locator(".board button")).count():
        cells.first.click()
    page.wait_for_selector("main[data-stage=race][data-armed=true]")
    page.keyboard.press("Space")
