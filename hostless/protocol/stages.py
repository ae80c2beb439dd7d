"""A view's `stage`: what the room is waiting for."""

from typing import Literal

from hostless.protocol.section import Section


class Stage(Section, kw_only=True, tag_field="name"):
    """What the room is waiting for. `opens` and `deadline` are absent for the moment that speech
    takes to render, and in a pause."""

    id: int
    """Messages name it as their `turn`."""
    opens: int | None = None
    """When the voices finish and the stage's clock starts."""
    deadline: int | None = None
    """When the show moves on."""


class Limits(Section):
    """What a player may wager."""

    least: int
    most: int
    step: int


class HeldDraft(Section):
    """The latest that has been entered on the live clue, once any message has given `edited`."""

    edited: int
    text: str = ""
    """A typed answer so far, or a wager that is `unfinished`."""


class LobbyStage(Stage, tag="lobby"):
    """Players gather."""


class OpeningStage(Stage, tag="opening"):
    """Mike gives the rules, if `settings.say_rules`. The bell and the draw follow."""

    ready: int
    """How many players have asked to skip the rules."""
    needed: int
    """How many it takes."""


class SpotlightStage(Stage, tag="spotlight"):
    """A moment that is one player's."""

    player: str
    occasion: str
    """`introduction` or `anecdote`."""


class PickStage(Stage, tag="pick"):
    """`player` holds the board. A click is taken at once; open the microphone only at `opens`."""

    player: str
    column: int | None = None
    """Only a category has been called."""


class IntermissionStage(Stage, tag="intermission"):
    """The board is finished, and its last ruling can still be changed. The Final's `wager` follows,
    from which on it is `sealed`."""


class WagerStage(Stage, tag="wager"):
    """`clue` is up, without its `text`. Once all wagers are placed, `deadline` comes in to
    `settings.correction_seconds` after the last change. Open the microphone only at `opens`."""

    players: list[str] = []
    """Who may wager."""
    placed: list[str] = []
    """Who has, and is not typing another."""
    secret: bool = False
    """If not, there is one `player`, with their `limits` and their `amount` so far."""
    player: str | None = None
    limits: Limits | None = None
    amount: int | None = None
    draft: HeldDraft | None = None
    """For a console, in an open wager."""


class RaceStage(Stage, tag="race"):
    """The read, then the lights. The view's `race` has the rest."""

    unarmed: bool = False
    """A human host is reading."""


class AnswerStage(Stage, tag="answer"):
    """`player` answers. On a solo clue this stage starts with the read."""

    player: str
    mode: Literal["voice", "typing", "call"]
    prompted: bool = False
    """Mike has said "be more specific" or "say that again". The stage then has a new `id`."""
    again: bool = False
    """With `prompted`: it was "say that again", so the words that he last heard are set aside."""
    reminded: bool = False
    """Mike has asked for a question. The stage then has a new `id`."""
    words: str = ""
    """The answer so far, for a console, unless its operator could still buzz on this clue."""
    filler: bool = False
    """What was last typed and sent answers nothing ("um"), so the turn goes on."""


class WriteInStage(Stage, tag="write_in"):
    """The read, and from `opens` the time for `players` to write."""

    unarmed: bool = False
    """A human host is reading."""
    players: list[str] = []
    done: list[str] = []


class RevealStage(Stage, tag="reveal"):
    """Everyone gets the `words` that `player` wrote. The last ruling leads to `closing`."""

    player: str
    words: str = ""
    ruled: bool = False
    """In the pause after the ruling, which has a new `id`."""


class BallotStage(Stage, tag="ballot"):
    """The room votes on who takes the clue. The choices are `ruling.answers`."""

    voted: int
    voters: int


class ClosingStage(Stage, tag="closing"):
    """The match is decided, but its last ruling can still be objected to."""

    winner: str | None = None
    """The first of `winners`."""
    winners: list[str] = []


class Award(Section):
    """Praise for whoever did best at something."""

    kind: str
    """Such as `streak`, `fastest` or `bench`. Games add their own."""
    title: str
    sentence: str
    """What they did, without their names, such as "Took 4 clues in a row"."""
    players: list[str]
    """More than one if they tied."""
    number: int | float
    """The figure in the sentence."""
    teams: list[str] = []
    """Present if it goes to teams. `players` are then all their members."""


class StagedAward(Award):
    """An award as it is given. Show it once it is not `pending`, and any `at` has come."""

    pending: bool = False
    """Its line is still to be said, and has no start yet."""
    at: int | None = None
    """When its line starts. Absent once it has been said, and under a human host."""


class OverStage(Stage, tag="over"):
    """The match has ended. `winner` and `winners` are as in `closing`, if there are any."""

    standings: str
    """The address of the standings page."""
    winner: str | None = None
    winners: list[str] = []
    early: bool = False
    """It was ended before it had been played out."""
    awards: list[StagedAward] = []
    """As in the standings."""
