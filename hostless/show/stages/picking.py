"""The pick: the holder calls a clue by a click or aloud, or Mike does when time runs out."""

from hostless.errors import Refused
from hostless.games import needs
from hostless.games.chance import chance
from hostless.games.moves import CallTime, Choose
from hostless.judge import Call, judge_pick
from hostless.protocol import messages as m
from hostless.protocol.events import NEW_ROUND, Event
from hostless.show.board import live, round_clock
from hostless.show.draft import Draft
from hostless.show.speaking import commentary, cues, remarks
from hostless.show.speaking.echo import room_of
from hostless.show.stages.base import Handler, change_host, deadline_for_one, too_late
from hostless.show.state import Show
from hostless.show.state.stages import Picking
from hostless.show.transitions import Next, Proceed, Then
from hostless.structs import replace

_HANDING_OVER = ("hand_over", "pick_again")


def begin(draft: Draft, need: needs.Pick) -> Picking | Next:
    if need.limit and round_clock.has_run_out(draft, need.limit):
        return CallTime(need.limit.round)
    change_host(draft)
    round_clock.run(draft, need.limit)
    if any(event.kind == NEW_ROUND for event in draft.events):
        # A value alone cannot mean a category of the last board.
        draft.show = replace(draft.show, last_column=None)
    commentary.call_pending(draft)
    _read_new_categories(draft)
    if cell := draft.deck.cut_short(draft.game.board):
        # At once, so that nobody has longer than anybody else to look it up, or to save it.
        commentary.tell(draft, [Event("read_again")])
        return _choose(None, *cell, seen=True)
    # After "correct", everyone knows whose pick it is, unless a remark turns to somebody else.
    is_plain = bool(draft.show.cues) and draft.show.cues[-1].event == "correct"
    named = {contestant for claim in remarks.make(draft) for contestant in claim.contestants}
    if is_plain and named <= {need.holder}:
        cues.say(draft, "pick_again")
    else:
        cues.say(draft, "hand_over", name=draft.show.called(need.holder))
    return Picking(need.holder, id=draft.new_id())


class PickingHandler(Handler[Picking]):
    def from_player(self, draft: Draft, seat_id: str, message: m.PlayerMessage) -> Picking | Next:
        if not isinstance(message, m.Pick | m.SayPick):
            raise too_late()
        holder = self.stage.player
        if draft.show.contestant_of(seat_id) != holder:
            raise Refused(
                "forbidden", f"{commentary.subject(draft.show, holder).written} has the board."
            )
        if isinstance(message, m.Pick):
            return _choose(seat_id, message.column, message.row)
        if remarks.may_be_an_echo(draft.show, (message.words, *message.alternatives), draft.now):
            raise Refused("unsure", "That may have been Mike or Gene. Say it again, or tap a clue.")
        match self._understand(draft, message):
            case Call(column=int(column), row=int(row)):
                return _choose(seat_id, column, row)
            case Call(column=int(column)):
                return replace(self.stage, column=column)
        raise Refused("unsure", "Mike didn't catch that. Say a category and a value, or tap one.")

    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> Next:
        """Pick for a holder who called the clue aloud to a human host."""
        if not isinstance(message, m.Choose):
            raise too_late()
        return _choose(draft.show.seat_for(self.stage.player), message.column, message.row)

    def deadline(self, show: Show, opens: float) -> float:
        allowed_ms = show.settings.host.pick_seconds * 1000
        return deadline_for_one(show, self.stage.player, opens, allowed_ms)

    def hosts_turn_since(self) -> float | None:
        return self.stage.opens

    def time_out(self, draft: Draft) -> Next:
        board = draft.game.board
        cells = [cell for cell in board.open_cells if self.stage.column in (None, cell[0])]
        column, _ = chance(draft.show.seed, "pick", self.stage.id).choice(cells)
        cues.say(draft, "host_picks")
        return _choose(None, column, board.columns[column].open[0])

    def resume(self, draft: Draft) -> Next:
        return Proceed()

    def _understand(self, draft: Draft, message: m.SayPick) -> Call:
        """The judge hears a title and a value, which mean the first open cell that has both."""
        board, called = draft.game.board, self.stage.column
        names = [draft.deck.placed[column.category].title for column in board.columns]
        titles, values = list(dict.fromkeys(names)), board.face_values
        cells = {
            (titles.index(names[column]), values.index(board.face(column, row))): (column, row)
            for column, row in reversed(board.open_cells)
        }
        last = draft.show.last_column if called is None else called
        heard = judge_pick(
            message.words,
            titles=titles,
            values=values,
            open_cells=cells.keys(),
            last_column=None if last is None or last >= len(names) else titles.index(names[last]),
            multiplier=board.multiplier,
            alternatives=message.alternatives,
            room=room_of(draft.show),
        )
        if heard.column is not None and heard.row is not None:
            return Call(*cells[heard.column, heard.row])
        columns = (column for (title, _), (column, _) in cells.items() if title == heard.column)
        return Call(min(columns, default=None), None)


def _choose(picker: str | None, column: int, row: int, seen: bool = False) -> Next:
    def put_up(draft: Draft, events: list[Event]) -> Next:
        called = draft.deck.placed[draft.game.board.columns[column].category]
        live.put_up(draft, picker)
        draft.show = replace(draft.show, last_column=column)
        cues.cut(draft, lambda cue: cue.event in _HANDING_OVER or cues.is_remark(cue.event))
        commentary.call_pending(draft)
        if picker is None or draft.host.say_category:
            cues.say(draft, "clue_called", value=draft.play.value, **cues.heading(called))
        if draft.play.stand_in:
            cues.introduce(draft, "stand_in", draft.play)
        commentary.tell(draft, events)
        return Proceed()

    return Then(Choose(column, row, seen), put_up)


def _read_new_categories(draft: Draft) -> None:
    deck, board = draft.deck, draft.game.board
    new = {n: deck.placed[n] for c in board.columns if (n := c.category) not in deck.announced}
    if len(new) > 1:
        cues.say(draft, "new_board")
    if len(new) > 1 and all(category.exact for category in new.values()):
        for category in new.values():
            cues.say(draft, "category", **cues.heading(category))
        cues.say(draft, "exact_board")
    else:
        for category in new.values():
            cues.introduce(draft, "category" if len(new) > 1 else "new_category", category)
    # One that a walk-back has put back in the deck will be new again when it comes round.
    announced = tuple(n for n in (*deck.announced, *new) if n < board.dealt)
    draft.deck = replace(deck, announced=announced)
