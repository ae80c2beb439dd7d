"""Many rooms at once: CPU, bytes, delivery and memory, beside a bare python-socketio relay.

Each room has a human host, a clue every 750 ms and every player buzzing. One room in three ends
its match on the way, and all its players open their standings. With --voice, Mike hosts
at a real pace instead. With --matches, rooms play one after another, to see if memory grows.
"""

import argparse

from ..figures import Figures
from . import hosted, soak, voiced
from .machine import busy_processes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rooms", type=_positive, help="10, or 20 with --voice")
    parser.add_argument("--players", type=int, choices=range(2, 31), default=30, metavar="2..30")
    parser.add_argument("--seconds", type=_positive, help="30, or 600 with --voice")
    parser.add_argument("--busy", type=_positive, metavar="N", help="beside N busy processes")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--voice", action="store_true", help="how many reads are ready when picked")
    kinds.add_argument("--matches", type=_positive, help="play this many in a row")


def measure(arguments: argparse.Namespace) -> Figures:
    with busy_processes(arguments.busy or 0):
        return _measure(arguments)


def _measure(arguments: argparse.Namespace) -> Figures:
    if arguments.matches:
        return soak.measure(arguments.matches, arguments.players)
    if arguments.voice:
        return voiced.measure(arguments.rooms or 20, arguments.players, arguments.seconds or 600)
    return hosted.measure(arguments.rooms or 10, arguments.players, arguments.seconds or 30)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number from 1")
    return int(text)
