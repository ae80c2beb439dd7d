"""How quick, small and right the judge is.

Times rulings on the shipped clues and on the largest that the limits allow, weighs the data that
the judge loads, and scores it on the cases set aside. Given files, it also scores the judge on
them. Times are in milliseconds and rates in percent.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..figures import Figures
from . import archive, cases, largest, memory, shipped, soundalikes
from .timing import time_rulings, time_slowest

_SET_ASIDE = Path(__file__).with_name("set-aside")


def add_arguments(parser: ArgumentParser) -> None:
    for option, about in (
        ("--cases", "lines for `hostless try answers` or `picks`, each with an `expect`"),
        ("--archive", "tab-separated seasons, whose responses are said back to the judge"),
    ):
        parser.add_argument(option, nargs="+", default=[], type=Path, metavar="FILE", help=about)
    parser.add_argument(
        "--spoken",
        action="store_true",
        help="also score the answers in --cases as spoken, when they may get a second try",
    )
    parser.add_argument(
        "--show", type=count, default=0, metavar="N", help="list N of a season's misses each way"
    )
    parser.add_argument(
        "--categories", type=count, metavar="N", help="try only N of a season's, evenly spread"
    )
    parser.add_argument(
        "--soundalikes",
        action="store_true",
        help="say to each shipped clue the other responses that sound nearest to its own",
    )


def count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(text)
    return int(text)


def measure(arguments: Namespace) -> Figures:
    # Read first, so that a bad file is refused before the wait.
    labelled = {str(file): cases.read(file) for file in arguments.cases}
    seasons = {str(file): archive.read(file) for file in arguments.archive}
    ordinary = shipped.ordinary_cases()
    figures: Figures = {
        "rulings": len(ordinary),
        "ruling_ms": time_rulings(ordinary),
        "odd_words_ms": {kind: time_rulings(odd) for kind, odd in shipped.odd_cases().items()},
        "largest_ms": time_slowest(largest.cases()),
        "memory_mb": memory.added_in_fresh_process(),
        "set_aside": {
            file.stem: cases.score(cases.read(file), spoken=True)
            for file in sorted(_SET_ASIDE.glob("*.jsonl"))
        },
    }
    if arguments.soundalikes:
        figures["soundalikes"] = soundalikes.score(shipped.clues())
    if labelled:
        figures["cases"] = {
            name: cases.score(lines, spoken=arguments.spoken) for name, lines in labelled.items()
        }
    if seasons:
        figures["archive"] = {
            name: archive.round_trip(archive.spread(season, arguments.categories), arguments.show)
            for name, season in seasons.items()
        }
    return figures
