"""A server whose show is the same every time, and soon said: fixed clues and brisk voices."""

import tomlkit

from tests.library.samples import open_to_guests
from tests.process import ServerProcess

TITLES = [
    *("Animals", "Bridges", "Castles", "Dances", "Engines", "Flowers", "Gardens", "Harbours"),
    *("Islands", "Jewels", "Kitchens", "Lakes", "Mountains", "Novels", "Operas", "Planets"),
]
ROWS = [
    {"response": "Paris"},
    {"response": "Marcus Aurelius", "prompt": ["Marcus"]},
    {"response": "a giraffe"},
    {"response": "Jupiter"},
    {"response": "a violin"},
]
"""Every category has these responses, from the top down."""

UNHURRIED = {
    "pick_seconds": 120,
    "offline_pick_seconds": 120,
    "lights_seconds": 30,
    "answer_seconds": 60,
    "typing_seconds": 120,
    "prompt_seconds": 60,
    "call_seconds": 120,
    "ballot_seconds": 120,
    "empty_seconds": 3600,
}


class QuickServer(ServerProcess):
    def open_room(self, preset="arcade", **settings):
        """The host's clocks are at their longest, so one runs out only where a test sets it."""
        return super().open_room(preset, **UNHURRIED | settings)


def quick_server(
    data, port=0, options=(), *, voices="on-demand", preamble="", titles=TITLES, rows=ROWS
):
    """Start a server that deals from the fixed clues. A `preamble` makes each longer to read."""

    def clues(title):
        return [row | {"text": f"{preamble}{title}, clue {n}."} for n, row in enumerate(rows, 1)]

    pack = {
        "format": 1,
        "title": "Fixed",
        "credit": "The tests",
        "categories": [{"title": title, "clues": clues(title)} for title in titles],
        "finals": [{"category": "Oceans", "text": "The deepest.", "response": "the Pacific"}],
    }
    files = {"clues/fixed": pack, "voices/mike": {"pace": 2}, "voices/gene": {"pace": 2}}
    for name, values in files.items():
        path = data / f"{name}.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(tomlkit.dumps(values), encoding="utf-8")
    open_to_guests(data, "folder/fixed")
    return QuickServer(data, port, options, voices=voices, packs=["folder/fixed"])
