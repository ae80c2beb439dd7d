"""A match between robots through the real show, on a virtual clock, with no voices."""

from collections.abc import Iterator
from pathlib import Path

from hostless import folders, robots
from hostless.library import Library
from hostless.protocol import messages as m
from hostless.room import read_voices
from hostless.show import Stepped, deadline, first_order, open_show, step
from hostless.show import inputs as i
from hostless.show.settings import read_settings
from hostless.show.state.stages import Over

# About how long Mike takes over a line.
_LINE_MS, _LETTER_MS = 100, 55


def play(data: Path, preset: str, players: int, seed: str) -> Iterator[tuple[float, Stepped]]:
    """The time and the result of each step, until the match is over and all has been said."""
    library, (script, _) = Library.open(data), read_voices(folders.VOICES)
    settings = read_settings(preset, {})
    show = open_show("ROOM", "", seed, "", settings, library.deal(first_order(seed, settings)))
    now = 0.0
    waiting: list[i.Input] = [i.ConsolePresence(True)]
    waiting += [i.FromConsole(None, m.AddRobot("regular"))] * players
    waiting.append(i.FromConsole(None, m.Start()))
    while waiting or not isinstance(show.stage, Over):
        if not waiting:
            robot = robots.next_intention(show)
            now = max(now, min(filter(None, (deadline(show), robot and robot.at))))
            waiting.append(robot.input if robot and robot.at <= now else i.Tick())
        stepped = step(show, waiting.pop(0), now, script)
        yield now, stepped
        show = stepped.show
        waiting += [
            i.Rendered(e.cue, "clip", _LINE_MS + _LETTER_MS * len(e.line.spoken))
            if isinstance(e, i.Render)
            else i.Dealt(e.start, library.deal(e))
            for e in stepped.effects
        ]
