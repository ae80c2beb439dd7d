"""The Rumble as a `Game`: the bell, the moves, what comes next and what is called."""

from collections.abc import Iterator, Sequence

from hostless.errors import Refused
from hostless.games import moves
from hostless.games.board import Board, LiveClue, check_live
from hostless.games.calls import BOARD_SECONDS, CALL_SECONDS, CATEGORY_SECONDS, Call
from hostless.games.chance import chance
from hostless.games.game import Game
from hostless.games.lineup import Lineup
from hostless.games.needs import Finished, Need, Pick, Race
from hostless.games.rumble import ceiling, entrances, interventions, length, money, results, view
from hostless.games.rumble.extras import declaring, tactics, top_rope
from hostless.games.rumble.settings import PRESETS, RumbleSettings
from hostless.games.rumble.settle import discard, finish, settle
from hostless.games.rumble.state import LONG_STAY, Contender, Draft, Rumble
from hostless.games.rumble.story import remarks, with_grudges
from hostless.games.story import Remark, Story
from hostless.layout import COLUMNS
from hostless.protocol.events import Event
from hostless.structs import replace

_CALL_SECONDS = {
    "bell": CALL_SECONDS + BOARD_SECONDS,
    "field_clear": CALL_SECONDS + BOARD_SECONDS,
    "new_category": CALL_SECONDS + CATEGORY_SECONDS,
    "survival_bonus": 0.0,
    "elimination": 0.0,
}


class RumbleGame(Game[Rumble, RumbleSettings]):
    state_type = Rumble
    presets = PRESETS
    result_type = results.RumbleResult
    columns = results.COLUMNS
    event_kinds = view.EVENT_KINDS
    settling_events = ("elimination", "saved")
    usual_players = 30
    has_entrances = True
    call_seconds = _CALL_SECONDS

    offers = staticmethod(declaring.offers)
    player_view = staticmethod(view.player)
    private_view = staticmethod(view.mine)
    tally_view = staticmethod(view.tally)
    summary = staticmethod(results.summary)
    too_late = staticmethod(results.too_late)
    ended_early = staticmethod(results.ended_early)
    merits = staticmethod(results.merits)
    results = staticmethod(results.results)
    robot_declaration = staticmethod(tactics.declaration)
    length_settings = staticmethod(length.settings_to_try)
    can_act_between_clues = staticmethod(tactics.can_act_between_clues)

    def begin(
        self, settings: RumbleSettings, contestants: Sequence[str], seed: str, lineup: Lineup
    ) -> tuple[Rumble, list[Event]]:
        draw = chance(seed, "draw").sample(contestants, len(contestants))
        return ring_the_bell(settings, draw, lineup)

    def need(self, game: Rumble) -> Need:
        if game.winner is not None:
            return Finished(game.leaders)
        if game.live is None:
            return Pick(game.holder)
        missed = game.live.missed
        band = game.settings.comeback_band_ms
        return Race(
            eligible=tuple(p for p in game.ring if p not in missed),
            bands={p: band for p in game.ring if game.contenders[p].edge > len(missed)},
        )

    def scores(self, game: Rumble) -> dict[str, int]:
        out = {p: c.last_score for p, c in game.contenders.items() if c.left is not None}
        return out | {contestant: money.standing(game, contestant) for contestant in game.ring}

    def fallen(self, then: Rumble, now: Rumble) -> dict[str, int]:
        return {
            p: now.contenders[p].last_score
            for p in then.ring
            if p not in now.ring or now.contenders[p].entered != then.contenders[p].entered
        }

    def target_minutes(self, settings: RumbleSettings) -> int:
        return settings.target_minutes

    def moments(self, game: Rumble) -> tuple[str, ...]:
        return ("overtime",) if game.in_overtime else ()

    def foreseen(self, game: Rumble) -> list[Event]:
        return [Event("entrance", p, number=game.contenders[p].draw) for p in game.queue[:1]]

    def apply(self, game: Rumble, move: moves.Move) -> tuple[Rumble, list[Event]]:
        moves.check_timely(move, game.contenders, over=game.winner is not None)
        draft = Draft(game)
        match move:
            case moves.Join(contestant):
                entrances.queue_latecomer(draft, contestant)
            case moves.Choose(column, row):
                if game.live:
                    raise Refused("illegal", "A clue is already live.")
                draft.game = replace(game, live=game.board.call(column, row))
            case moves.Miss(contestant):
                draft.game = replace(game, live=_answered(game, contestant).missed_by(contestant))
            case moves.Take(contestant):
                settle(draft, _answered(game, contestant), taker=contestant)
            case moves.Stump() | moves.Close():
                settle(draft, check_live(game.live), stumper=isinstance(move, moves.Stump))
            case moves.Withdraw():
                check_live(game.live)
                draft.game = replace(game, live=None)
                top_rope.send_up_climbers(draft)
            case moves.Discard():
                discard(draft, check_live(game.live))
            case moves.Declare():
                declaring.declare(draft, move)
            case moves.Adjust(contestant, amount):
                interventions.adjust(draft, contestant, amount)
            case moves.Remove(contestant):
                interventions.remove(draft, contestant)
            case moves.MarkJunior():
                draft.game = replace(draft.game, juniors=move.applied_to(game.juniors))
            case moves.End():
                if game.live:  # The room has seen these misses come off the scores.
                    money.charge_misses(draft, game.live.missed, game.board.value(game.live))
                finish(draft)
            case _:
                raise Refused("illegal", "The Rumble has no such move.")
        return draft.done()

    def rules_lines(self, settings: RumbleSettings, lineup: Lineup) -> tuple[str, ...]:
        return super().rules_lines(settings, lineup) + ("rules_last_clue",) * (not lineup.filler)

    def calls(self, events: Sequence[Event]) -> Iterator[Call]:
        """A new category is left for the hand-over, in case a field clear replaces it first."""
        out = [event for event in events if event.kind == "elimination"]
        for event in events:
            if out and event is out[0]:
                yield from _going_out(out)
            elif event.kind == "overtime" and event.number != 1:
                yield Call.of(event, "overtime_level")
            elif event.kind == "bounty_paid" and not event.number:
                continue  # The ceiling took it all.
            elif event.kind not in ("elimination", "new_category"):
                yield Call.of(event)

    def follow(
        self, story: Story, then: Rumble, move: moves.Move, now: Rumble, events: Sequence[Event]
    ) -> Story:
        return with_grudges(super().follow(story, then, move, now, events), now, events)

    def remarks(self, game: Rumble, story: Story) -> Iterator[Remark]:
        yield from super().remarks(game, story)
        yield from remarks(game, story)

    def seconds_to_call(self, events: Sequence[Event]) -> float:
        anyone_out = "elimination" in [event.kind for event in events]
        return super().seconds_to_call(events) + anyone_out * CALL_SECONDS


def _going_out(out: list[Event]) -> Iterator[Call]:
    """Call everyone who goes out on one clue in one line."""
    line = ("toss_out" if out[0].by else "elimination") + "s" * (len(out) > 1)
    yield replace(Call.of(out[0], line), contestants=tuple(e.player for e in out if e.player))
    veteran = max(out, key=lambda event: event.number or 0)
    if (veteran.number or 0) >= LONG_STAY:
        yield Call.of(veteran, "long_stay_ends")


def ring_the_bell(
    settings: RumbleSettings, draw: Sequence[str], lineup: Lineup | None = None
) -> tuple[Rumble, list[Event]]:
    settings.check_enough(len(draw))
    if len(set(draw)) < len(draw):
        raise Refused("illegal", "A player is in the draw twice.")
    lineup = lineup or settings.lineup()
    interval = entrances.interval_at_the_bell(settings, len(draw))
    highest = ceiling.at_the_bell(settings, len(draw))
    draft = Draft(
        Rumble(
            settings=settings,
            lineup=lineup,
            contenders={p: Contender(number, number) for number, p in enumerate(draw, 1)},
            ring={},
            queue=tuple(draw),
            board=Board.deal(lineup, range(COLUMNS)),
            holder=draw[0],
            interval=interval,
            next_entry=interval,
            full_ceiling=highest,
            ceiling=highest,
        )
    )
    draft.events.append(Event("bell"))
    entrances.enter(draft, entrances.STARTERS)
    return draft.done()


def _answered(game: Rumble, contestant: str) -> LiveClue:
    clue = check_live(game.live)
    if contestant not in game.ring:
        raise Refused("illegal", f"{contestant} is not in the ring.")
    if contestant in clue.missed:
        raise Refused("illegal", f"{contestant} has already missed this clue.")
    return clue
