"""The working copy in which one step is worked out."""

from hostless import games
from hostless.errors import Refused
from hostless.games.moves import Move
from hostless.protocol.events import Event
from hostless.show.facts import Fact
from hostless.show.inputs import Effect
from hostless.show.speaking.script import Script
from hostless.show.state import ClueInPlay, Ruling, Show
from hostless.show.state.deck import Deck
from hostless.show.state.race import RaceCard
from hostless.show.state.seat import Seat
from hostless.show.state.team import Team
from hostless.structs import replace


class Draft:
    """The show as it is being changed. If `Refused` is raised, the draft is dropped.

    Change the show, or a part of it, by assignment: `draft.play = replace(draft.play, shown=now)`.
    Reading a part that the show does not have refuses the input.
    """

    def __init__(self, show: Show, now: float, script: Script) -> None:
        self.show = show
        self.now = now
        self.script = script
        self.host = show.settings.host
        # Kept apart until the step ends, or `replace(draft.show, x=draft.new_id())` would lose it.
        self.serial = show.serial
        self.events: list[Event] = []
        self.facts: list[Fact] = []
        self.effects: list[Effect] = []

    @property
    def game(self) -> games.State:
        if self.show.game is None:
            raise Refused("illegal", "The match has not started.")
        return self.show.game

    @property
    def play(self) -> ClueInPlay:
        if self.show.play is None:
            raise Refused("stale", "No clue is live.")
        return self.show.play

    @play.setter
    def play(self, play: ClueInPlay | None) -> None:
        self.show = replace(self.show, play=play)

    @property
    def race(self) -> RaceCard:
        if self.show.race is None:
            raise Refused("stale", "That race is over.")
        return self.show.race

    @race.setter
    def race(self, race: RaceCard | None) -> None:
        self.show = replace(self.show, race=race)

    @property
    def ruling(self) -> Ruling:
        if self.show.ruling is None:
            raise Refused("stale", "Nothing has been ruled on.")
        return self.show.ruling

    @ruling.setter
    def ruling(self, ruling: Ruling) -> None:
        self.show = replace(self.show, ruling=ruling)

    @property
    def deck(self) -> Deck:
        return self.show.deck

    @deck.setter
    def deck(self, deck: Deck) -> None:
        self.show = replace(self.show, deck=deck)

    def seat(self, seat_id: str) -> Seat:
        return self.show.seats[seat_id]

    def set_seat(self, seat_id: str, seat: Seat) -> None:
        self.show = replace(self.show, seats=self.show.seats | {seat_id: seat})

    def set_team(self, team_id: str, team: Team) -> None:
        self.show = replace(self.show, teams=self.show.teams | {team_id: team})

    def new_id(self) -> int:
        self.serial += 1
        return self.serial

    def apply(self, move: Move) -> list[Event]:
        """Make a move, which is the one way that the game changes. It is kept for a walk-back."""
        game, events = games.apply(self.game, move)
        story = games.of(game).follow(self.show.story, self.game, move, game, events)
        ruling = self.show.ruling and replace(self.ruling, moves=(*self.ruling.moves, move))
        self.show = replace(self.show, game=game, story=story, ruling=ruling)
        return events
