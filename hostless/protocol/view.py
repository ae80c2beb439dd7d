"""The view: all that one connection is told of its room."""

from typing import Annotated, Literal

from msgspec import Meta, field

from hostless.protocol.bench import BenchRow, OwnBench
from hostless.protocol.decisions import Applicant, Objector
from hostless.protocol.events import Event
from hostless.protocol.messages import Microphone, Recogniser, Skill, ThemeName
from hostless.protocol.section import Section
from hostless.protocol.stages import HeldDraft, Limits, Stage
from hostless.protocol.teams import Team

Settings = Annotated[dict[str, bool | float | str | None], Meta(title="Settings")]
Outcome = Literal["correct", "wrong", "stumper", "thrown_out"]
Authority = Literal["mike", "console", "room", "server"]
SpecialClue = Literal["solo", "write_in"]


class Outline(Section):
    """The shape of a match that is played on the host's clues alone."""

    rounds: int
    """How many boards, whatever `settings.rounds` says. It is 0 in a game with no rounds."""
    final: bool = False
    """A Final follows them."""
    doubles: bool = False
    """The host has placed the Daily Doubles, whatever `settings.daily_doubles` says."""


class RoomLeague(Section):
    """The league that a room was opened in."""

    code: str
    name: str


class Room(Section):
    code: str
    match: str
    """The match's id."""
    game: str
    """One of the `games` in `GET /api/server`."""
    mode: str
    """The name of this variant of the game, to show."""
    console: bool = False
    """A console is open."""
    screen: Literal["on", "muted"] | None = None
    """Present while the room's own screen is connected."""
    screen_speaks: bool = False
    """New cues go to that screen."""
    microphone_on_trial: bool = False
    """In one room, a player is checking their microphone, which would hear any music."""
    paused: bool = False
    skipping: bool = False
    """The robots are playing the match out, after `skip_to_end`. Views then leap many clues."""
    locked: bool = False
    human: bool = False
    """A person is hosting."""
    host_changing: bool = False
    """`human` will change after this clue."""
    notice: str = ""
    """A sentence about the voices or the server."""
    brought: Literal["only", "mixed"] | None = None
    """Present if the host brought clues: played alone, or ahead of the library's."""
    outline: Outline | None = None
    """Present if they are played alone."""
    league: RoomLeague | None = None


class Player(Section):
    name: str
    profession: str = ""
    place: str = ""
    robot: Skill | None = None
    junior: bool = False
    """A console has marked them as a junior."""
    photo: str | None = None
    """The photo's address."""
    theme: ThemeName | None = None
    """Their entrance theme: the one they chose, or else one given by lot."""
    online: bool = False
    score: int | None = None
    """Present once they have entered."""
    streak: int | None = None
    """How many clues in a row they have just taken, if two or more."""
    removed: bool = False
    late: bool = False
    """They joined with nothing left to play, so they will not be in the standings."""
    sound: bool = False
    """For a console only, as are `microphone` and `recogniser`: what `device` last said."""
    microphone: Microphone | None = None
    recogniser: Recogniser | None = None
    respelling: str = ""
    """For a console only: how the voices say the name."""
    team: str | None = None
    """A key of `teams`. `score` and `streak` are then the team's."""


class PlayerPart(Section):
    """What the game adds to a `Player`. A game that has more to say subclasses this."""

    status: Literal["lobby", "queue", "ring", "out"]
    """In a game with no queue or eliminations, everyone is in the ring unless removed."""
    draw: int | None = None
    """Their number in the draw, once they have entered."""


class Tally(Section):
    clues: int
    """How many have settled."""
    round_ends: int | None = None
    """When the round's time limit runs out, while it is running."""


class TallyPart(Section):
    """What the game adds to the `Tally`, in a subclass."""


class ComingCategory(Section):
    title: str
    round: int | None = None
    later: bool = False
    """The category is in reserve."""
    own: bool = False
    """The host brought it."""
    clues: int | None = None
    """How many it has, if the host brought it."""
    unplayed: bool = False
    """The host brought it, but this match has no place for it."""


class Brought(Section):
    """What will become of the clues that the host brought."""

    clues: int
    """How many are lined up. A Rumble can be won before they have all come up."""
    title: str = ""
    unplayed: int = 0
    """How many this match has no place for. `lineup` names their categories."""
    final: bool = False
    """The match ends with the host's own Final."""


class Column(Section):
    category: int
    """Changes when the category is replaced."""
    title: str
    note: str = ""
    open: list[int] = []
    """The rows that are left."""
    run: str | None = None
    """The player who has taken every clue so far."""
    exact: bool = False
    """The category asks for exact spelling."""
    values: list[int | None] | None = None
    """By row, as now paid, with null for an empty cell. Absent if they are the board's."""


class Board(Section):
    """A write-in's board is one cell, so go by `clue`."""

    values: list[int]
    """By row, as now paid, down to the longest column's last. A column may have its own."""
    columns: dict[str, Column]
    """By number. The library deals six, and a host's own board has 1 to 8."""


class Choice(Section):
    """To choose one, send its `text` as a typed answer."""

    text: str
    letter: str = ""
    """Absent where a letter could be taken for one of the choices, as among vitamins."""


class Clue(Section):
    id: int
    column: int
    row: int
    title: str
    value: int
    note: str = ""
    year: int | None = None
    """When the clue was written, if its wording leans on that."""
    stand_in: bool = False
    """The cell's own clue had already been seen, so this one is from another category."""
    kind: SpecialClue | None = field(default=None, name="manner")
    """How the clue is played, if it is no race: a Daily Double is solo, and a Final a write-in."""
    wagers: dict[str, int] = {}
    """By player, as they become public."""
    question_form: bool = False
    """A response must be a question, unless it is a junior's."""
    exact: bool = False
    """The spelling must be exact, accents included. Answers are typed, and need be no question."""
    missed: list[str] = []
    """The players who have answered wrongly."""
    text: str = ""
    """Present once the read is scheduled."""
    shown: int | None = None
    """When to show `text`, `choices` and `picture`."""
    choices: list[Choice] = []
    """Present with `text`. With two, the first miss ends the clue."""
    picture: str | None = None
    """An address to fetch at once, a little before `text` comes. A player then sends `loaded`."""
    sound: str | None = None
    """The same for a sound, which a cue plays after the read."""
    lacks_media: bool = False
    """With `text`: the clue leans on a picture or a sound that its file did not have."""
    response: str = ""
    """For a console, after its `peek`. Under a human host, one with no seat gets it unasked."""


class RankedPress(Section):
    player: str
    ms: float | None = None
    """Absent in a mode that keeps times secret, such as Arcade."""


class Race(Section):
    id: int
    """Name it in `press` and `late`."""
    cue: int | None = None
    """Arm at the audible end of this cue. With none, as under a human host, arm at `arms`."""
    arms: int | None = None
    """When the cue ends, for a device that starts on time. Both are absent until scheduled."""
    ends: int | None = None
    """When the lights run out."""
    retoss: bool = False
    """The race follows a miss."""
    closed: bool = False
    """The race has been decided."""
    order: list[RankedPress] = []
    """Once closed, the ring's presses, winner first. Players get the first three."""


class Objection(Section):
    """Reaching either count reverses the ruling. With `settings.objections_to_host`, `votes` stays
    at 0."""

    votes: int
    needed: int
    ring_votes: int | None = None
    """With `ring_needed`, the count within the ring, if the ring can decide it."""
    ring_needed: int | None = None


class Answer(Section):
    player: str
    correct: bool = False
    heard: str = ""
    """A watch screen with no key gets this only in a write-in."""
    reason: str = ""
    """Once the clue is over, and never for a watch screen with no key."""
    wager: int | None = None
    objection: Objection | None = None
    """In a write-in, each answer has its own."""


class Reversal(Section):
    """What a console's `reverse` would rule."""

    player: str
    correct: bool = False


class Ruling(Section):
    id: int
    """New for each ruling, reversal or throwing out. A stumper after a miss keeps that miss's id
    and objections."""
    clue: int
    """The id of the clue ruled on. Its `title`, `value`, `text`, `choices` and `manner` follow."""
    title: str
    value: int
    outcome: Outcome
    by: Authority
    """`server` only throws out a clue that a restart has cut short."""
    text: str = ""
    choices: list[Choice] = []
    kind: SpecialClue | None = field(default=None, name="manner")
    player: str | None = None
    """Who was ruled correct or wrong."""
    reversed: bool = False
    """The ruling turns an earlier one the other way. Throwing a clue out is no reversal."""
    answers: list[Answer] = []
    """In the order given."""
    response: str = ""
    """Once the clue is over, and never for a watch screen with no key."""
    changes: dict[str, int] = {}
    """Each player's change of score on this clue so far."""
    objection: Objection | None = None
    """Present while the ruling can be objected to."""
    reversal: Reversal | None = None
    """Present while the ruling can be reversed."""
    sealed: bool = False
    """A Final has opened since, so `object`, `reverse` and `throw_out` are refused."""


class Cue(Section):
    """A line that Mike or Gene says, or a clue's sound. Cues never overlap. Stop one that leaves
    the view."""

    event: str
    """What the line is for, as a voice file names it, such as `correct` or `entrance`."""
    speaker: str
    """A name, to show."""
    text: str
    """On a watch screen with no key, a cue that says the response has other words here."""
    at: int
    """When to start playing."""
    ms: int
    """How long after `at` the last word ends."""
    clip: str | None = None
    """An address to fetch at once. With none, show the caption for that time."""
    on_screen: bool = False
    """The room's own screen says this cue, and the buzzers do not."""


class News(Section):
    """When `id` changes, the events have just happened, in order."""

    id: int
    events: list[Event] = []


class SeatRequest(Section):
    """Another device is asking for a seat that is offline."""

    id: int
    """The asker's device shows this number."""
    player: str
    vouchers: list[str] = []
    """The players who may `vouch`, and have yet to. There are none while a console is open."""


class OwnPress(Section):
    ms: float
    place: int | None = None
    """Once the race has closed. A warm-up's place is where it would have come."""


class Me(Section):
    player: str
    """Your id."""
    respelling: str = ""
    """What you sent with `respell`."""
    ready: bool = False
    """You have asked to skip the opening rules."""
    limits: Limits | None = None
    """Present while you may wager."""
    wager: int | None = None
    """Your own, on the live clue, as it will count."""
    wager_adjusted: bool = False
    """An adjustment of your score has changed `wager`."""
    written: str = ""
    """Your own write-in, on the live clue."""
    draft: HeldDraft | None = None
    buzz: Literal["live", "warm_up"] | None = None
    """Your part in the latest race: a warm-up is from the queue or out. Absent if you missed this
    clue or saw its response."""
    press: OwnPress | None = None
    """Yours, in the latest race."""
    objected: bool = False
    """You have objected to the latest ruling."""
    disputed: list[str] = []
    """In a write-in, the players whose rulings you have objected to."""
    vote: str | None = None
    """In a ballot: a player, or `throw_out`."""
    bench: OwnBench | None = None
    """Present while you are queued or out, or have a `result`, unless `settings.bench` is off."""
    can_skip: bool = False
    """You are out, only robots are left, and no other person is here or hosting."""


class MePart(Section):
    """What the game adds to `Me`, in a subclass."""


class TonightRow(Section):
    player: str
    wins: int
    """A shared win is a win for each."""


class Tonight(Section):
    """The room's tally. A match counts once it is over, if a clue was played and somebody won."""

    matches: int
    rows: list[TonightRow] = []
    """The players still here who have won, the most wins first."""
    holders: list[str] = []
    """Those of them who won the latest match, and so hold the title."""


class View(Section):
    room: Room
    settings: Settings
    """Every setting of this match. An automatic one is absent."""
    stage: Stage
    players: dict[str, Player] = {}
    """By id, in order of joining."""
    teams: dict[str, Team] = {}
    """By id, if `settings.teams`."""
    tally: Tally | None = None
    """From the bell."""
    board: Board | None = None
    """From the bell."""
    clue: Clue | None = None
    """The live clue."""
    news: News | None = None
    """The latest events."""
    prefetch: list[str] = field(default=[], name="stock")
    """Addresses of the short clips that play waits on. Fetch them ahead: they get less notice."""
    ruling: Ruling | None = None
    """The latest ruling."""
    cues: dict[str, Cue] = {}
    """By id."""
    race: Race | None = None
    """The latest race."""
    lineup: list[ComingCategory] = []
    """For a console, in the lobby: the categories that are coming, but for finals."""
    brought: Brought | None = None
    """For a console, in the lobby, if the host brought clues."""
    seat_requests: list[SeatRequest] = []
    """The oldest first. A watch screen with no key gets none."""
    bench: list[BenchRow] = []
    """The bench's table, best first. It moves only when a clue is over."""
    tonight: Tonight | None = None
    """In the lobby and at the end, once a match has counted."""
    applicants: list[Applicant] = []
    """Those waiting to be let in, the oldest first. For the host only, as is `objectors`: a
    console, or a player who joined with its key."""
    objectors: list[Objector] = []
    applying: Applicant | None = None
    """In place of `me`, until the host lets you in."""
    me: Me | None = None
    """For a player: what only they are told."""
