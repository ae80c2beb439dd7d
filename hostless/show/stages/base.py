"""The interface that every stage implements, and what several of them share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.show.board import media
from hostless.show.draft import Draft
from hostless.show.speaking import cues
from hostless.show.state import Show
from hostless.show.state.stages import Racing, Stage, Writing
from hostless.show.transitions import Next
from hostless.structs import replace

_S = TypeVar("_S", bound=Stage)
_Read = TypeVar("_Read", Racing, Writing)


class Handler(ABC, Generic[_S]):
    """Runs one stage. A method returns that stage as it has changed, or else what happens next."""

    clue_is_open: ClassVar[bool] = False
    """The clue has been read and can still be answered aloud, so a restart replaces it."""

    def __init__(self, stage: _S) -> None:
        self.stage = stage

    @abstractmethod
    def deadline(self, show: Show, opens: float) -> float | None:
        """When the stage times out, given when its clock started."""

    @abstractmethod
    def time_out(self, draft: Draft) -> _S | Next:
        """Go on without whatever the stage was waiting for."""

    @abstractmethod
    def resume(self, draft: Draft) -> _S | Next:
        """Say again what a pause cut off. The clock starts again by itself."""

    def from_player(self, draft: Draft, seat_id: str, message: m.PlayerMessage) -> _S | Next:
        """Take a message that names this stage as its `turn`."""
        raise too_late()

    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> _S | Next:
        raise too_late()

    def start_clock(self, draft: Draft) -> float | None:
        """When the clock starts, if that is known yet. Asked at each step until it is."""
        return cues.silence_from(draft.show, draft.now)

    def hosts_turn_since(self) -> float | None:
        """Since when a human host would have had the next move, in place of the deadline."""
        return None

    def has_yet_to_answer(self, show: Show, contestant: str | None) -> bool:
        """Whether a contestant must not see the response. A racer may, and sits the clue out."""
        return show.play is not None and contestant in show.play.wagers


class IdleHandler(Handler[_S]):
    """Runs a stage outside play, which has no clock."""

    def deadline(self, show: Show, opens: float) -> None:
        return None

    def time_out(self, draft: Draft) -> None:
        return None

    def resume(self, draft: Draft) -> None:
        return None


class ArmedHandler(Handler[_Read]):
    """Runs a stage that starts as the reading ends, which a human host marks with `Arm`."""

    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> _Read | Next:
        if not isinstance(message, m.Arm):
            raise too_late()
        if self.stage.unarmed_since is None:
            raise Refused("stale", "The buzzers are already armed.")
        media.play_sound(draft)
        return replace(self.stage, unarmed_since=None)

    def start_clock(self, draft: Draft) -> float | None:
        if not draft.show.human:
            return cues.silence_from(draft.show, draft.now)
        if self.stage.unarmed_since is not None:
            return None
        if any(cue.event in (cues.LOADING, cues.SOUND) for cue in draft.show.cues):
            return cues.silence_from(draft.show, draft.now)
        # The host's last word is still on its way down the call when they press the key.
        return draft.now + max(draft.host.call_lag_ms, cues.lead(draft.show))

    def hosts_turn_since(self) -> float | None:
        return self.stage.unarmed_since


def too_late() -> Refused:
    return Refused("stale", "Too late: the show has moved on.")


def check_captain(show: Show, seat_id: str, deed: str) -> None:
    captain = show.seat_for(show.contestant_of(seat_id))
    if captain != seat_id:
        raise Refused("forbidden", f"Your captain, {show.seats[captain].name}, {deed}.")


def change_host(draft: Draft) -> None:
    """Hand over to whoever hosts next. Stages that begin between clues call this."""
    human = draft.show.human_next
    if human != draft.show.human:
        draft.show = replace(draft.show, human=human)
        draft.events.append(Event("human_hosts" if human else "mike_hosts"))
        cues.say(draft, "take_over")


def deadline_for_one(show: Show, contestant: str, opens: float, allowed_ms: float) -> float:
    """The end of one contestant's time, which is cut short if they are offline."""
    full, gone = opens + allowed_ms, _offline_since(show, contestant)
    if gone is None or show.empty:  # An empty room is keeping nobody waiting.
        return full
    return min(full, max(opens, gone) + show.settings.host.offline_pick_seconds * 1000)


def deadline_for_all(show: Show, contestants: Iterable[str], opens: float, full: float) -> float:
    """The last chance for contestants with money at stake. A reload is waited for, but no more."""
    absence = show.settings.host.absent_seconds * 1000
    gone = (_offline_since(show, contestant) for contestant in contestants)
    waits = (full if since is None else min(full, since + absence) for since in gone)
    return max([opens, *waits])


def _offline_since(show: Show, contestant: str) -> float | None:
    """When the last of a contestant's people left. A robot counts only once it is in charge."""
    if show.seats[show.seat_for(contestant)].online:
        return None
    times = (show.seats[seat_id].offline_since for seat_id in show.seats_of(contestant))
    return max(since for since in times if since is not None)
