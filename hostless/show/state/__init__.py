"""A show at one moment: all that is saved, and all that a view may draw on."""

from typing import Literal, TypeVar

from msgspec import Struct, field

from hostless import games
from hostless.clues import Clue
from hostless.games.calls import Call
from hostless.games.lineup import Lineup
from hostless.games.moves import Move
from hostless.games.needs import Need, Wager
from hostless.games.story import Story
from hostless.protocol.events import Event
from hostless.protocol.messages import Microphone as Microphone
from hostless.protocol.messages import Recogniser as Recogniser
from hostless.protocol.messages import Skill as Skill
from hostless.protocol.messages import ThemeName as ThemeName
from hostless.protocol.view import Authority, Outcome
from hostless.show.settings import Settings
from hostless.show.speaking.script import Respelled
from hostless.show.state.applicant import Applicant
from hostless.show.state.bench import Bench, BenchAnswer
from hostless.show.state.deck import Deck
from hostless.show.state.league import InLeague
from hostless.show.state.outage import Outage
from hostless.show.state.race import RaceCard
from hostless.show.state.seat import Screen, Seat
from hostless.show.state.seat_request import SeatRequest
from hostless.show.state.stages import Over, Stage, Wagering
from hostless.show.state.team import DEFAULT_NAMES, Answered, Team
from hostless.show.state.tonight import Tonight

_N = TypeVar("_N", bound=Need)

ClueKind = Literal["race", "solo", "write_in"]


class Cue(Struct, frozen=True, omit_defaults=True):
    """One line for a voice. It has `ms` once rendered, and `at` once all before it have too."""

    id: int
    event: str
    speaker: str
    text: str
    asked: float
    clip: str | None = None
    ms: int | None = None
    at: float | None = None
    on_screen: bool = False
    """The room's own screen says it, and the buzzers do not."""

    @property
    def ends(self) -> float | None:
        return None if self.at is None or self.ms is None else self.at + self.ms


class Attempt(Struct, frozen=True, omit_defaults=True):
    """One contestant's answer, and how it was ruled."""

    player: str
    heard: str
    correct: bool
    reason: str
    seat: str | None = None
    """The member who gave it, if the contestant is a team."""

    @property
    def answerer(self) -> str:
        """The seat that gave it."""
        return self.seat or self.player


class ClueInPlay(Struct, frozen=True, omit_defaults=True):
    """One clue, from its pick on."""

    id: int
    column: int
    row: int
    value: int
    title: str
    note: str
    clue: Clue
    stand_in: bool
    respellings: dict[str, str] = {}
    year: int | None = None
    """When the clue was written, if its wording depends on that."""
    exact: bool = False
    """Whether its category asks for exact spelling."""
    again: bool = False
    """It was cut short once, and has no stand-in."""
    kind: ClueKind = field(default="race", name="manner")
    wagers: dict[str, int] = {}
    """The wagers by contestant, once they are in. A write-in's are secret until their reveals."""
    adjusted_wagers: dict[str, int] = {}
    """Each wager that an adjustment of its score has changed, as that left it."""
    written: dict[str, str] = {}
    writers: dict[str, str] = {}
    """The member who last wrote for each team."""
    edited: dict[str, int] = {}
    """When each contestant's latest words or wager were entered, if a page has said."""
    read: int | None = None
    """The cue that reads the clue."""
    shown: float | None = None
    loaded: tuple[str, ...] = ()
    """The seats whose devices are ready with the clue's picture or sound."""
    attempts: tuple[Attempt, ...] = ()
    peeked: tuple[str | None, ...] = ()
    """Console operators who have seen the response. None stands for those with no seat."""
    bench: dict[str, BenchAnswer] = {}
    """The bench's answers, by contestant. Their verdicts are secret while the clue is live."""

    @property
    def is_write_in(self) -> bool:
        return self.kind == "write_in"

    @property
    def revealed_wagers(self) -> dict[str, int]:
        ruled = {attempt.player for attempt in self.attempts}
        return {p: wager for p, wager in self.wagers.items() if p in ruled or not self.is_write_in}

    @property
    def unread(self) -> bool:
        return self.read is None and self.shown is None


class Ruling(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The latest ruling, with what it takes to walk it back."""

    id: int
    play: ClueInPlay
    outcome: Outcome
    player: str | None = None
    by: Authority = "mike"
    reversed: bool = False
    final: bool = False
    """The ruling cannot be objected to, though a console can still override it."""
    objectors: tuple[str, ...] = ()
    """The seats that have objected. `player`, and the keys below, are contestants."""
    disputes: dict[str, tuple[str, ...]] = {}
    """A write-in's rulings stay open side by side: the objectors to each writer's."""
    changes: dict[str, int] = {}
    checkpoint: games.State
    """The game with this clue live and nothing ruled yet."""
    story: Story = Story()
    """The story at the checkpoint."""
    moves: tuple[Move, ...] = ()
    """Every move since the checkpoint."""


class RoundClock(Struct, frozen=True):
    round: int
    left_ms: float
    since: float | None
    """When the clock had that much left. None while it is stopped."""
    resting: bool = False
    """The round is over, though a walk-back may yet reopen it."""


class Remarked(Struct, frozen=True, omit_defaults=True):
    """The commentary so far. It has been heard, so no walk-back changes it."""

    kinds: dict[str, int] = {}
    """How many clues had settled at the latest remark of each kind."""
    claims: tuple[Call, ...] = ()
    """What the latest remark says, which must stay true until it has been said."""
    lines: tuple[str, ...] = ()
    """Its text, which a microphone may catch."""


class News(Struct, frozen=True):
    id: int
    events: tuple[Event, ...]


class Show(Struct, frozen=True, kw_only=True, omit_defaults=True):
    code: str
    match: str
    seed: str
    console_digest: str
    settings: Settings
    deck: Deck
    stage: Stage
    serial: int = 0
    """The last id given to a stage, clue, cue, ruling or piece of news."""
    seats: dict[str, Seat] = {}
    seats_given: int = 0
    teams: dict[str, Team] = {}
    answered: dict[str, Answered] = {}
    """By member of a team, on the clues before that of the latest ruling, which can yet change."""
    seat_requests: tuple[SeatRequest, ...] = ()
    applicants: dict[str, Applicant] = {}
    """Those waiting to be let in, by the id that their seat will have."""
    locked: bool = False
    """No newcomer can take a seat, or watch without a key."""
    unlockings: int = 0
    """How often the room has been unlocked. Each time voids the watch screens' tickets."""
    rematch: bool = False
    """The seats were carried over from an earlier match."""
    earlier: Tonight = Tonight()
    """The tally of the room's earlier matches."""
    league: InLeague | None = None
    console_open: bool = False
    console_heard: float = 0
    screens: dict[str, Screen] = {}
    """The room's own screens that are online, by connection."""
    clues_unheard: int | None = None
    """Clues put up since the last screen fell silent, if one has in this match."""
    human: bool = False
    """A person is hosting, and the voices are silent."""
    human_next: bool = False
    """A person will host the next clue."""
    paused: bool = False
    awaited: tuple[str, ...] | None = None
    """The seats that are expected back, in a pause that ends by itself."""
    outage: Outage | None = None
    empty: bool = False
    """No person is at a buzzer or a console."""
    empty_changed: float = 0
    game: games.State | None = None
    story: Story = Story()
    play: ClueInPlay | None = None
    """The live clue."""
    race: RaceCard | None = None
    ruling: Ruling | None = None
    bench: Bench = Bench()
    skipper: str | None = None
    """The seat for which the match is being skipped to its end."""
    round_clock: RoundClock | None = None
    last_column: int | None = None
    excused: dict[str, int] = {}
    """The seats that have been let off an answer for being offline, each with that clue's id."""
    played_as_juniors: tuple[str, ...] = ()
    """The seats that were juniors at any ruling of this match."""
    cues: tuple[Cue, ...] = ()
    last_lines: tuple[str, ...] = ()
    """What the voices said last, which a microphone may catch. It outlasts the cues."""
    times_said: dict[str, int] = field(default={}, name="takes")
    """How often the room has heard each key of the script, which is how far its lot has got."""
    remarked: Remarked = Remarked()
    news: News | None = None
    pending_calls: dict[str, tuple[Event, ...]] = field(default={}, name="untold")
    """Declarations that Gene has yet to call."""

    @property
    def match_seed(self) -> str:
        """This match's own seed. A room keeps its seed for a rematch, which needs a new draw."""
        return f"{self.seed}/{self.match}"

    @property
    def tonight(self) -> Tonight:
        """The room's tally. This match is in it once over, when no ruling can change its winner."""
        if isinstance(self.stage, Over) and self.game and self.game.clues:
            return self.earlier.after(self.members(*self.stage.winners))
        return self.earlier

    @property
    def lineup(self) -> Lineup:
        return self.game.lineup if self.game else self.deck.own.lineup(self.settings.rules)

    @property
    def live_ruling(self) -> Ruling | None:
        """The latest ruling, if its clue is still live."""
        return self.ruling if self.ruling and self.is_live(self.ruling.play) else None

    @property
    def ruling_is_sealed(self) -> bool:
        """Whether a write-in has opened since the latest ruling, which nobody can then change."""
        return self.play is not None and self.play.is_write_in and self.live_ruling is None

    @property
    def wagers(self) -> dict[str, int]:
        """The wagers on the live clue so far, as they will count."""
        if isinstance(self.stage, Wagering):
            return self.need(Wager).counting(self.stage.wagers)
        return self.play.wagers if self.play else {}

    def need(self, kind: type[_N]) -> _N:
        """What the rules need, where the stage has already told which kind it is."""
        need = self.game and games.need(self.game)
        assert isinstance(need, kind)
        return need

    def has_seat(self, seat_id: str) -> bool:
        return seat_id in self.seats and not self.seats[seat_id].removed

    def seat_of_person(self, person: str) -> str | None:
        return next(
            (p for p, s in self.seats.items() if s.person == person and not s.removed), None
        )

    def contestant_of(self, seat_id: str) -> str:
        """The contestant that a seat plays for: its team, or with none, itself.

        The rules know contestants, who score. The show knows seats, which buzz, answer and vote.
        An id goes from one to the other only here, in `seats_of` and in `seat_for`.
        """
        seat = self.seats.get(seat_id)
        return (seat and seat.team) or seat_id

    def seats_of(self, *contestants: str) -> tuple[str, ...]:
        """The ids of these contestants' seats, in their order, with any that were removed."""
        if not self.teams:
            return contestants
        seats = self.seats.items()
        return tuple(p for each in contestants for p, seat in seats if (seat.team or p) == each)

    def members(self, *contestants: str) -> tuple[str, ...]:
        """The ids of the seats that still play for these contestants."""
        return tuple(p for p in self.seats_of(*contestants) if not self.seats[p].removed)

    def seat_for(self, contestant: str) -> str:
        """The id of the seat that wagers and writes for a contestant: a team's captain."""
        team = self.teams.get(contestant)
        return (team.captain or self.seats_of(contestant)[0]) if team else contestant

    def writer_for(self, contestant: str) -> str:
        """The id of the seat whose response to the live write-in is this contestant's."""
        return (self.play and self.play.writers.get(contestant)) or self.seat_for(contestant)

    def called(self, who: str) -> Respelled:
        """The name of a contestant or a seat. An unnamed team of one goes by its seat's."""
        team = self.teams.get(who)
        if team is None:
            return self.seats[who].called
        if not team.name and len(seats := self.seats_of(who)) == 1:
            return self.seats[seats[0]].called
        name = team.name or DEFAULT_NAMES[who]
        return Respelled(name, name)

    def is_present(self, seat_id: str, now: float) -> bool:
        """Whether this is a person who is here, is being waited for, or has only just gone."""
        seat, since = self.seats[seat_id], now - self.settings.host.absent_seconds * 1000
        recent = seat.offline_since is None or seat.offline_since > since
        return (recent or seat_id in (self.awaited or ())) and not (seat.robot or seat.removed)

    def voters(self, now: float) -> list[str]:
        return [seat_id for seat_id in self.seats if self.is_present(seat_id, now)]

    def is_live(self, play: ClueInPlay) -> bool:
        return self.play is not None and self.play.id == play.id
