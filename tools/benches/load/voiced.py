"""Rooms that Mike hosts, from an empty clip cache: is each read recorded before it is picked?"""

import asyncio
import sys
import time
from functools import partial
from pathlib import Path
from random import Random

import aiohttp

from hostless.library import Library

from ..client import Client, Gone, View
from ..figures import Figures, percent
from ..party import Party
from ..server import Server, fresh_server
from .machine import Workers
from .tally import Tally, cpu_seconds, megabytes

_SECONDS_APART = 15
_LOBBY_SECONDS = 30
_PICK_SECONDS = (1, 3)
_ANSWER_SECONDS = (1, 2)
_REACTION_MS = (150, 900)
_ACCURACY = 0.8
_MOST_LISTED = 20


def measure(rooms: int, players: int, seconds: int) -> Figures:
    with fresh_server() as server, Workers(server.process) as workers:
        return asyncio.run(_run(server, rooms, players, seconds)) | workers.figures()


async def _run(server: Server, rooms: int, players: int, seconds: int) -> Figures:
    print(f"{rooms} rooms of {players}, for {seconds} seconds", file=sys.stderr)
    shipped = Library.open(Path(__file__).parent).categories()
    responses = {clue.text: clue.response for category in shipped for clue in category.clues}
    opening = range(min(rooms, -(-seconds // _SECONDS_APART)))
    tally, reads = Tally(), _Reads()
    evenings = [_VoicedRoom(Party(server.address, n), n, responses, tally, reads) for n in opening]
    before = cpu_seconds(server.process)
    tasks = [asyncio.create_task(evening.run(players)) for evening in evenings]
    await asyncio.sleep(seconds)
    spent, rss = cpu_seconds(server.process) - before, megabytes(server.process)
    tally.bytes = sum(player.bytes for evening in evenings for player in evening.party.players)
    figures = tally.figures(players, spent, rss) | reads.figures()
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    return figures


class _Reads:
    def __init__(self) -> None:
        self.spoken: dict[tuple[int, str], bool] = {}
        """Whether each line of any kind had a voice, by its room and its cue."""
        self._began = time.monotonic()
        self._ready: list[bool] = []
        self._late_at: list[str] = []

    def note(self, ready: bool) -> None:
        self._ready.append(ready)
        if not ready:
            self._late_at.append(f"{time.monotonic() - self._began:.0f}")

    def figures(self) -> Figures:
        return {
            "reads_ready": percent(self._ready),
            "reads_late_at_second": " ".join(self._late_at[:_MOST_LISTED]) or None,
            "lines_spoken": percent(self.spoken.values()),
        }


class _VoicedRoom:
    def __init__(
        self, party: Party, number: int, responses: dict[str, str], tally: Tally, reads: _Reads
    ) -> None:
        self.party = party
        self._number, self._luck = number, Random(number)
        self._responses, self._tally, self._reads = responses, tally, reads
        self._answered_at = 0.0
        self._turns: dict[Client, int] = {}
        self._doing: set[asyncio.Task[None]] = set()

    async def run(self, players: int) -> None:
        async with self.party as party:
            try:
                await asyncio.sleep(self._number * _SECONDS_APART)
                await party.gather(players, "arcade")
                party.console.on_change = self._watch
                for player in party.players:
                    player.on_change = partial(self._see, player)
                await asyncio.sleep(_LOBBY_SECONDS)
                await party.console.send("start")
                await party.console.until(lambda view: view["stage"]["name"] == "over", 86_400)
            except (Gone, OSError, aiohttp.ClientError) as error:
                self._tally.errors[type(error).__name__] += 1
            finally:
                for task in self._doing:
                    task.cancel()

    def _watch(self, patch: View) -> None:
        """Count the reads that were ready, whose clips come in the patch that tells of the pick."""
        if "id" in (patch.get("clue") or {}):
            view = self.party.console.view
            cue = view.get("cues", {}).get(str(view.get("race", {}).get("cue")), {})
            self._reads.note("clip" in cue)
            self._tally.clues += 1
        for number, cue in self.party.console.view.get("cues", {}).items():
            if "at" in cue:
                self._reads.spoken[self._number, number] = "clip" in cue

    def _see(self, player: Client, patch: View) -> None:
        if "id" in (patch.get("ruling") or {}) and self._answered_at:
            self._tally.delivery_ms.append((time.perf_counter() - self._answered_at) * 1000)
        stage = player.view["stage"]
        if "opens" in stage and self._turns.get(player) != stage["id"]:
            self._turns[player] = stage["id"]
            mine = stage.get("player") == player.view["me"]["player"]
            if stage["name"] == "race" and "buzz" in player.view["me"]:
                ms = round(self._luck.uniform(*_REACTION_MS))
                self._later(player, ms / 1000, "press", race=stage["id"], ms=ms)
            elif stage["name"] == "pick" and mine:
                columns = player.view["board"]["columns"]
                column = self._luck.choice(list(columns))
                cell = {"column": int(column), "row": self._luck.choice(columns[column]["open"])}
                self._later(player, self._luck.uniform(*_PICK_SECONDS), "pick", **cell)
            elif stage["name"] == "answer" and mine:
                right = self._luck.random() < _ACCURACY
                words = self._responses[player.view["clue"]["text"]] if right else "I don't know"
                self._later(player, self._luck.uniform(*_ANSWER_SECONDS), "answer", words=words)

    def _later(self, player: Client, seconds: float, event: str, **fields: object) -> None:
        stage = player.view["stage"]
        due, turn = (
            stage["opens"] / 1000 + seconds,
            {} if event == "press" else {"turn": stage["id"]},
        )

        async def send() -> None:
            await asyncio.sleep(due - time.time())
            if event == "answer":
                self._answered_at = time.perf_counter()
            elif event == "pick":
                self._answered_at = 0
            if "error" in (reply := await player.send(event, **turn, **fields)):
                self._tally.errors[reply["error"]["message"]] += 1

        task = asyncio.create_task(send())
        self._doing.add(task)
        task.add_done_callback(self._doing.discard)
