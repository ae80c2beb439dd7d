"""Wagers, spoken or set. Each is shown back, and can be corrected until all of them stand."""

from hostless.errors import Refused
from hostless.games import needs
from hostless.games.moves import Stake
from hostless.judge import judge_wager
from hostless.protocol import messages as m
from hostless.show.board import live, round_clock
from hostless.show.draft import Draft
from hostless.show.speaking import cues
from hostless.show.stages.base import Handler, change_host, deadline_for_all, too_late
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
        if isinstance(message, m.Wager):
            return self._placed(draft, contestant, limits.check(message.amount), message.sure)
        amount = judge_wager(
            message.words,
            alternatives=message.alternatives,
            least=limits.least,
            most=limits.most,
            everything=limits.nearest(limits.has),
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
        return self._placed(draft, contestant, limits.check(message.amount), sure=True)

    def deadline(self, show: Show, opens: float) -> float:
        stage, need = self.stage, show.need(needs.Wager)
        full = opens + need.seconds * 1000
        due = deadline_for_all(show, need.limits.keys() - stage.wagers.keys(), opens, full)
        if stage.changed is None or stage.wagers.keys() <= set(stage.sure):
            return due
        to_correct = show.settings.host.correction_seconds * 1000
        return max(due, min(max(opens, stage.changed), full) + to_correct)

    def has_yet_to_answer(self, show: Show, contestant: str | None) -> bool:
        return contestant in show.need(needs.Wager).limits

    def time_out(self, draft: Draft) -> Next:
        cues.cut(draft, lambda cue: cue.event == "open_wager")
        # A console may have changed a score since its wager was checked.
        limits, wagers = draft.show.need(needs.Wager).limits, self.stage.wagers
        return Stake({p: limits[p].nearest(amount) for p, amount in wagers.items() if p in limits})

    def resume(self, draft: Draft) -> None:
        _ask(draft, draft.show.need(needs.Wager))

    def _placed(self, draft: Draft, contestant: str, amount: int, sure: bool) -> Wagering:
        others = tuple(p for p in self.stage.sure if p != contestant)
        return replace(
            self.stage,
            wagers=self.stage.wagers | {contestant: amount},
            changed=draft.now,
            sure=(*others, contestant) if sure else others,
        )


def _ask(draft: Draft, need: needs.Wager) -> None:
    if need.secret:
        cues.say(draft, "secret_wagers", **cues.heading(draft.play))
    else:
        cues.say(draft, "open_wager", name=draft.show.lead_seat(next(iter(need.limits))).called)
