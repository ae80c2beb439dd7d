"""A human host who never rests, and a room in which everybody buzzes on every clue."""

import asyncio
import time
from functools import partial
from random import Random

from ..client import Client, Gone, View
from ..party import Party
from .standings import StandingsPages
from .tally import Tally

# Everyone is soon in the ring and nobody goes out, so every clue changes every score.
FULL_RING = {"entry_interval": 1, "stake": 100_000, "ceiling": 1_000_000, "overtime": False}
_DEALING_SECONDS = 0.2
_REACTION_MS = (20, 150)


class Host:
    def __init__(self, party: Party, seed: int) -> None:
        self.tally = Tally()
        self._party, self._luck = party, Random(seed)
        self._ruled_at = 0.0
        self._race = self._undelivered = 0
        self._delivered = asyncio.Event()
        self._presses: list[asyncio.Task[None]] = []
        for player in party.players:
            # The time that a client takes is counted as the server's delay, so they do the least.
            player.keeps_view, player.on_change = False, partial(self._see, player)

    async def play_clue(self) -> None:
        console = self._party.console
        before = sum(player.bytes for player in self._party.players)
        try:
            if console.view["stage"]["name"] != "pick":
                await self._start_a_match()
            board = console.view["board"]["columns"]
            column = self._luck.choice(list(board))
            await self._order("choose", column=int(column), row=board[column]["open"][0])
            await self._order("arm")
            await console.until(lambda view: view["stage"]["name"] == "answer")
            await asyncio.sleep(_REACTION_MS[1] / 1000)
            await self._rule()
        except (Gone, TimeoutError) as error:
            self.tally.errors[type(error).__name__] += 1
        else:
            self.tally.clues += 1
        self.tally.bytes += sum(player.bytes for player in self._party.players) - before

    async def end_match(self, pages: StandingsPages) -> None:
        """End the match, and have everyone open its standings. The next clue starts another."""
        self._check(await self._party.console.send("end"))
        pages.open(self._party)

    async def _start_a_match(self) -> None:
        console = self._party.console
        if console.view["stage"]["name"] not in ("lobby", "over"):
            await console.send("end")
        if console.view["stage"]["name"] == "over":
            await asyncio.sleep(_DEALING_SECONDS)
            self._check(await console.send("play_again"))
        self._check(await console.send("start"))

    async def _rule(self) -> None:
        self._delivered.clear()
        self._undelivered, self._ruled_at = len(self._party.players), time.perf_counter()
        await self._order("rule", correct=True)
        async with asyncio.timeout(30):
            await self._delivered.wait()
            presses, self._presses = self._presses, []
            await asyncio.gather(*presses)

    async def _order(self, event: str, **fields: object) -> None:
        console = self._party.console
        self._check(await console.send(event, turn=console.view["stage"]["id"], **fields))

    def _see(self, player: Client, patch: View) -> None:
        race = patch.get("race") or {}
        self._race = race.get("id", self._race)
        if race.get("arms"):
            self._presses.append(asyncio.create_task(self._press(player, self._race, race["arms"])))
        if "id" in (patch.get("ruling") or {}) and self._undelivered:
            self.tally.delivery_ms.append((time.perf_counter() - self._ruled_at) * 1000)
            self._undelivered -= 1
            if not self._undelivered:
                self._delivered.set()

    async def _press(self, player: Client, race: int, arms: float) -> None:
        ms = round(self._luck.uniform(*_REACTION_MS), 1)
        await asyncio.sleep((arms + ms) / 1000 - time.time())
        self._check(await player.send("press", race=race, ms=ms))

    def _check(self, reply: View) -> None:
        if "error" in reply:
            self.tally.errors[reply["error"]["message"]] += 1
