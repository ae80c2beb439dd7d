"""Wagers, spoken or set. Each is shown back, and can be corrected until all of them stand."""

from hostless.errors import Refused
from hostless.games import needs
from hostless.games.moves import Stake
from hostless.judge import judge_wager
from hostless.protocol import messages as m
from hostless.show.board import live, round_clock
from hostless.show.draft import Draft
from hostless.show.edits import take_in_order
from hostless.show.seats import sharing
from hostless.show.speaking import cues
from hostless.show.speaking.echo import room_of
from hostless.show.stages.base import (
    Handler,
    change_host,
    check_captain,
    deadline_for_all,
    too_late,
)
from hostless.show.state import Show
from hostless.show.state.stages import Wagering
from hostless.show.transitions import Next
from hostless.structs import replace


def begin(draft: Draft, need: needs.Wager) -> Wagering | Next:
    if not need.secret and all(limits.least == limits.most for limits in need.limits.values()):
        return Stake({})
    if draft.show.play is None:  # Nobody picks a write-in.
        change_host(draft)
        round_clock.rest(draft)
        live.put_up(draft, None)
    _ask(draft, need)
    draft.race = None
    return Wagering(id=draft.new_id())


class WageringHandler(Handler[Wagering]):
    def from_player(self, draft: Draft, seat_id: str, message: m.PlayerMessage) -> Wagering:
        if not isinstance(message, m.Wager | m.SayWager):
            raise too_late()
        contestant = draft.show.contestant_of(seat_id)
        limits = draft.show.need(needs.Wager).limits.get(contestant)
        if limits is None:
            raise Refused("forbidden", "You have no wager to make on this clue.")
        check_captain(draft.show, seat_id, "makes the wager")
        take_in_order(draft, contestant, message)
        if isinstance(message, m.Wager) and message.unfinished:
            return self._typed(draft, contestant, message.amount)
        if isinstance(message, m.Wager):
            return self._placed(draft, contestant, limits.check(message.amount), message.sure)
        amount = judge_wager(
            message.words,
            alternatives=message.alternatives,
            least=limits.least,
            most=limits.most,
            everything=limits.nearest(limits.has),
            room=room_of(draft.show),
        )
        return self._placed(draft, contestant, limits.check(amount), sure=False)

    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> Wagering:
        """Set the wager of a player who gave it aloud to a human host."""
        if not isinstance(message, m.SetWager):
            raise too_late()
        need = draft.show.need(needs.Wager)
        if need.secret:
            raise Refused("forbidden", "These wagers are secret. Each player sets their own.")
        ((contestant, limits),) = need.limits.items()
        take_in_order(draft, contestant, message)
        if message.unfinished:
            return self._typed(draft, contestant, message.amount)
        return self._placed(draft, contestant, limits.check(message.amount), sure=True)

    def deadline(self, show: Show, opens: float) -> float:
        stage, need = self.stage, show.need(needs.Wager)
        turns = sharing.turns_for(show, need.limits)
        full = opens + need.seconds * 1000 * turns
        settled = stage.wagers.keys() - stage.unconfirmed.keys()
        due = deadline_for_all(show, need.limits.keys() - settled, opens, full)
        if stage.changed is None or stage.wagers.keys() <= set(stage.sure):
            return due
        to_correct = show.settings.host.correction_seconds * 1000
        return max(due, min(max(opens, stage.changed), full) + to_correct)

    def has_yet_to_answer(self, show: Show, contestant: str | None) -> bool:
        return contestant in show.need(needs.Wager).limits

    def time_out(self, draft: Draft) -> Next:
        """Stake the wagers. A sum that stands in a box counts, if it is allowed."""
        cues.cut(draft, lambda cue: cue.event == "open_wager")
        limits = draft.show.need(needs.Wager).limits
        boxes = self.stage.unconfirmed
        sums = {p: _if_allowed(boxes.get(p), limits[p]) for p in limits}
        typed = {p: amount for p, amount in sums.items() if amount is not None}
        return Stake(draft.show.wagers | typed)

    def resume(self, draft: Draft) -> Wagering:
        """Leave time to correct each wager, since a change may be waiting on its player's page."""
        _ask(draft, draft.show.need(needs.Wager))
        return replace(self.stage, sure=())

    def _typed(self, draft: Draft, contestant: str, amount: object) -> Wagering:
        """Note what stands in a box. It starts no clock, since 2000 is typed by way of 200."""
        allowed = _if_allowed(amount, draft.show.need(needs.Wager).limits[contestant])
        if allowed is not None and allowed == draft.show.wagers.get(contestant):
            return replace(self.stage, unconfirmed=self._unconfirmed_but(contestant))
        return replace(self.stage, unconfirmed=self.stage.unconfirmed | {contestant: allowed})

    def _unconfirmed_but(self, contestant: str) -> dict[str, int | None]:
        return {p: amount for p, amount in self.stage.unconfirmed.items() if p != contestant}

    def _placed(self, draft: Draft, contestant: str, amount: int, sure: bool) -> Wagering:
        others = tuple(p for p in self.stage.sure if p != contestant)
        return replace(
            self.stage,
            wagers=self.stage.wagers | {contestant: amount},
            changed=draft.now,
            unconfirmed=self._unconfirmed_but(contestant),
            sure=(*others, contestant) if sure else others,
        )


def _if_allowed(amount: object, limits: needs.Limits) -> int | None:
    return amount if type(amount) is int and amount == limits.nearest(amount) else None


def _ask(draft: Draft, need: needs.Wager) -> None:
    if need.secret:
        cues.introduce(draft, "secret_wagers", draft.play)
    else:
        captain = draft.show.seat_for(next(iter(need.limits)))
        cues.say(draft, "open_wager", name=draft.seat(captain).called)
