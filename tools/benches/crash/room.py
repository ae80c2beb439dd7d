"""One room's clients, who play fast, object often, and remember all that they are told."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from random import Random

import aiohttp

from ..client import Client, Gone, View
from ..party import Party
from .record import Record, Told
from .terse import PACK

_PLAYERS = 4
CLOCK_SECONDS = 1
"""The length of each stage's clock under Mike."""

_CLOCKS = ("pick", "lights", "answer", "typing", "ballot")
_CLASSIC_CLOCKS = ("wager", "solo", "final_wager", "final")
_BRISK: View = {"say_rules": False, "call_lag_ms": 0, "closing_seconds": 0, "overrun_seconds": 0}
_BRISK |= {f"{clock}_seconds": CLOCK_SECONDS for clock in _CLOCKS}
_SHORT_RUMBLE = {"stake": 500, "entry_interval": 2, "overtime_clues": 2}
_SHORT_CLASSIC = {"rounds": 1, "round_minutes": 0.1, "daily_doubles": 3, "reveal_seconds": 0}
_SHORT_CLASSIC |= {f"{clock}_seconds": CLOCK_SECONDS for clock in _CLASSIC_CLOCKS}
SETUPS: tuple[tuple[str, View], ...] = (
    ("tournament", _BRISK | _SHORT_RUMBLE | {"human_host": True}),
    ("television", _BRISK | _SHORT_CLASSIC | {"human_host": True}),
    ("tournament", _BRISK | _SHORT_RUMBLE),
    ("television", _BRISK | _SHORT_CLASSIC | {"introductions": False}),
)


class Room:
    _party: Party

    def __init__(self, number: int, preset: str, settings: View, rng: Random) -> None:
        self.told: set[Told] = set()
        self._number, self._preset, self._settings, self._luck = number, preset, settings, rng
        self._earlier: Party | None = None
        self._stakes: dict[str, dict[str, int]] = {}
        """Each match's scores at its bell."""

    @property
    def deadline(self) -> float | None:
        """When the stage times out, in seconds since 1970, as the console was last told."""
        due: int | None = self._party.console.view["stage"].get("deadline")
        return due and due / 1000

    async def enter(self, address: str, owner_key: str, record: Record) -> dict[str, int]:
        """Enter the room and wait for play to resume. Returns how far each score is off the record.

        The record leaves out a clue that was cut short, so a score below it has been charged.
        """
        party = self._party = Party(address, self._number)
        party.http.headers["Authorization"], party.packs = f"Bearer {owner_key}", [PACK]
        if self._earlier:
            view = await party.return_to(self._earlier)
        else:
            await party.gather(_PLAYERS, self._preset, **self._settings)
            view = party.console.view
        self._earlier = party
        for client in (party.console, *party.players):
            client.on_change = partial(self._note, client.view)
        match = view["room"]["match"]
        due = record.scores(match) or self._stakes.get(match, {})
        resumed = await party.console.until(lambda view: not view["room"].get("paused"))
        return {
            f"{match}: {player} has {scores[player]} and not {score}": scores[player] - score
            for scores in (_scores(view), _scores(resumed))
            for player, score in due.items()
            if scores[player] != score
        }

    async def leave(self) -> None:
        await self._party.leave()

    async def play(self, to_the_end: bool) -> None:
        """Play until the server dies, or if asked until this match is over."""
        console = self._party.console
        with suppress(Gone, ConnectionError, aiohttp.ClientError):
            if to_the_end:  # A console is quicker than Mike.
                await console.send("set_host", human=True)
            while not (to_the_end and console.view["stage"]["name"] == "over"):
                await self._act(console, console.view["stage"])
                await asyncio.sleep(self._luck.uniform(0.02, 0.04))
                if not console.connected:
                    return

    async def _act(self, console: Client, stage: View) -> None:
        rng, players, turn = self._luck, self._party.players, stage["id"]
        match stage["name"]:
            case "lobby":
                await console.send("start")
            case "over":
                await console.send("play_again")
            case "spotlight":
                await console.send("skip", turn=turn)
            case "pick" if rng.random() < 0.2 and "objection" in console.view.get("ruling", {}):
                await self._object(console.view)
            case "pick":
                columns = console.view["board"]["columns"]
                column = rng.choice([number for number in columns if "open" in columns[number]])
                row = rng.choice(columns[column]["open"])
                await console.send("choose", turn=turn, column=int(column), row=row)
            case "race" | "write_in" if stage.get("unarmed"):
                await console.send("arm", turn=turn)
            case "race" | "answer" if _is_early(stage, _dawdle(console.view)):
                if typist := next((p for p in players if _is_answering(p.view)), None):
                    await typist.send("typing", turn=turn, words="gu")
            case "race":
                await asyncio.gather(
                    *(p.send("press", race=turn, ms=rng.uniform(0, 9)) for p in players)
                )
            case "answer" | "reveal":
                await console.send("rule", turn=turn, correct=rng.random() < 0.6)
            case "wager":
                await asyncio.gather(
                    *(p.send("wager", turn=turn, amount=5, sure=True) for p in players)
                )
            case "write_in":
                await asyncio.gather(
                    *(p.send("write", turn=turn, words="x", done=True) for p in players)
                )
            case "ballot":
                await self._vote(console.view, turn)
            case _:
                await asyncio.sleep(0.05)

    async def _object(self, view: View) -> None:
        match, ruling = view["room"]["match"], view["ruling"]["id"]
        for player in self._party.players:
            if "ok" in await player.send("object", ruling=ruling):
                self.told.add((match, "objected", ruling, player.view["me"]["player"]))

    async def _vote(self, view: View, turn: int) -> None:
        match, ruling = view["room"]["match"], view["ruling"]["id"]
        choice = self._luck.choice([answer["player"] for answer in view["ruling"]["answers"]])
        for player in self._party.players:
            if "ok" in await player.send("vote", turn=turn, player=choice):
                self.told.add((match, "voted", player.view["me"]["player"], choice, ruling))

    def _note(self, view: View, _: View) -> None:
        match = view["room"]["match"]
        self.told |= {(match, "seated", p, seat["name"]) for p, seat in view["players"].items()}
        if "tally" in view:
            self._stakes.setdefault(match, _scores(view))
        if "clue" in view:
            self.told.add((match, "picked", view["clue"]["id"]))
        if ruling := view.get("ruling"):
            changes = tuple(sorted(ruling.get("changes", {}).items()))
            verdict = (ruling["id"], ruling["outcome"], ruling.get("player"), changes)
            self.told.add((match, "ruled", *verdict))
        if view["stage"]["name"] == "over":
            self.told.add((match, "ended"))


def _dawdle(view: View) -> float:
    """Seconds to let a clock run. Under Mike it is most of it, for the kills to fall on."""
    return 0 if view["room"].get("human") else 0.6 * CLOCK_SECONDS


def _is_early(stage: View, seconds: float) -> bool:
    """Whether a stage's clock has yet to run for this long."""
    return bool(time.time() - seconds <= stage.get("opens", float("inf")) / 1000)


def _is_answering(view: View) -> bool:
    stage = view["stage"]
    return (stage.get("mode"), stage.get("player")) == ("voice", view["me"]["player"])


def _scores(view: View) -> dict[str, int]:
    return {p: seat["score"] for p, seat in view["players"].items() if "score" in seat}
