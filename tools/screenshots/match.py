"""A seeded match between people with awkward names, played through the real show in memory."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from hostless import folders, robots
from hostless.clues import Category, Order
from hostless.errors import Refused
from hostless.library import Library
from hostless.protocol import messages as m
from hostless.protocol.section import Json
from hostless.room import read_voices
from hostless.show import Show, deadline, first_order, open_show, step
from hostless.show import inputs as i
from hostless.show.facts import Fact
from hostless.show.seats.names import LONGEST_NAME
from hostless.show.settings import read_settings
from hostless.show.state.stages import Over, Picking, Racing
from hostless.structs import replace
from hostless.views import ViewContext

CODE = "WXYZ"
PRESETS = {"rumble": "chaos", "classic": "television"}

_PLAIN_PRESETS = {"rumble": "arcade", "classic": "board-game"}
_FIRST_NAMES = ("Wilhelmina", "Bo", "Maximilian", "Ann", "Oluwadamilola", "Zoë")
_SURNAMES = ("Montgomery", "Wollstonecraft", "Okonkwo", "Hammarskjöld", "Ng")
_PLAIN_NAMES = ("Ann", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana")
_TEAM_NAMES = ("Mesopotamian Wombats", "Quizzly Bears", "The Know-It-Owls")
_LONG_TITLE = "Extraordinarily Long-Winded Nineteenth-Century Correspondence"
_LONG_CLUE = (
    "Having crossed three oceans, two deserts and one very disagreeable mountain range, this "
    "indefatigable correspondent sent home a letter so long that the postmaster weighed it twice, "
    "read it once, and is said to have asked for the following week off in order to recover. "
)
_MS_A_LETTER = 45


class Match:
    """The people play as robots would. The console pauses once, and the room objects at times."""

    def __init__(
        self, game: str, players: int, seed: str, library: Library, changes: Json, *, plain: bool
    ) -> None:
        self._plain = plain
        self._library, self._luck, self._players = library, Random(seed), players
        self._script, _ = read_voices(folders.VOICES)
        settings = read_settings((_PLAIN_PRESETS if plain else PRESETS)[game], changes)
        dealt = self._deal(first_order(seed, settings))
        self._show = open_show(CODE, "match", seed, "", settings, dealt)
        self._now = 1_000_000.0
        self._met: set[int] = set()
        self.facts: list[Fact] = []

    def play(self) -> Iterator[ViewContext]:
        """The match after each input, once its voices are rendered."""
        for given in self._inputs():
            with suppress(Refused):
                self._give(given)
                yield ViewContext(self._show, self._now, self._script)

    def _inputs(self) -> Iterator[i.Input]:
        if not self._plain:
            for team, name in zip(list(self._show.teams)[::2], _TEAM_NAMES, strict=False):
                yield i.FromConsole(None, m.NameTeam(team, name))
        for number in range(self._players):
            name = (
                _PLAIN_NAMES[number]
                if self._plain and number < len(_PLAIN_NAMES)
                else _name(number)
            )
            yield i.Sit(name, f"key{number}", "lighthouse keeper", "Llanfairfechan")
            yield i.Presence(list(self._show.seats)[-1], True)
        yield i.FromConsole(None, m.Start())
        while not isinstance(self._show.stage, Over):
            if self._show.stage.id not in self._met:
                self._met.add(self._show.stage.id)
                yield from self._meddle(self._show)
                continue
            seats = {p: replace(seat, robot="regular") for p, seat in self._show.seats.items()}
            turn = robots.next_intention(replace(self._show, seats=seats))
            self._now = max(self._now, min(filter(None, (deadline(self._show), turn and turn.at))))
            yield turn.input if turn and turn.at <= self._now else i.Tick()

    def _meddle(self, show: Show) -> Iterator[i.Input]:
        """What robots never do."""
        if isinstance(show.stage, Racing) and show.play:
            for player in self._luck.sample(list(show.seats), min(3, len(show.seats))):
                yield i.FromPlayer(player, m.BenchAnswer(show.play.id, show.play.clue.response))
        if isinstance(show.stage, Picking) and show.ruling and self._luck.random() < 0.1:
            yield from (i.FromConsole(None, order) for order in (m.Pause(), m.Resume()))
            yield from (i.FromPlayer(player, m.Object(show.ruling.id)) for player in show.seats)

    def _give(self, given: i.Input) -> None:
        self._show, facts, effects = step(self._show, given, self._now, self._script)
        self.facts += facts
        for effect in effects:
            if isinstance(effect, i.Render):
                self._give(i.Rendered(effect.cue, "clip", _MS_A_LETTER * len(effect.line.text)))
            else:
                self._give(i.Dealt(effect.start, self._deal(effect)))

    def _deal(self, order: Order) -> tuple[Category, ...]:
        """The library's categories, with every third made long-winded."""
        if self._plain:
            return tuple(self._library.deal(order))
        dealt = enumerate(self._library.deal(order), order.start)
        return tuple(each if position % 3 else _lengthened(each) for position, each in dealt)


def _lengthened(category: Category) -> Category:
    clues = tuple(replace(clue, text=_LONG_CLUE + clue.text) for clue in category.clues)
    return replace(category, title=_LONG_TITLE, clues=clues)


def _name(number: int) -> str:
    first, last = _FIRST_NAMES[number % len(_FIRST_NAMES)], _SURNAMES[number % len(_SURNAMES)]
    initial = "B. " if number >= len(_FIRST_NAMES) * len(_SURNAMES) else ""
    return f"{first} {initial}{last}"[:LONGEST_NAME]
