"""The classic game as a `Game`: the start, the moves, what comes next and what is called."""

from collections.abc import Iterator, Sequence

from hostless.errors import Refused
from hostless.games import moves, needs
from hostless.games.board import check_live
from hostless.games.calls import BOARD_SECONDS, CALL_SECONDS, Call
from hostless.games.chance import chance
from hostless.games.classic import interventions, money, results, rounds, view
from hostless.games.classic.rounds import Step
from hostless.games.classic.settings import PRESETS, ClassicSettings
from hostless.games.classic.state import Classic, Contestant
from hostless.games.classic.story import remarks
from hostless.games.game import Game
from hostless.games.lineup import Lineup
from hostless.games.needs import Pick, Race, Solo, Spotlight, Wager, WriteIn
from hostless.games.story import Remark, Story
from hostless.layout import FINAL_ROUND
from hostless.protocol.events import NEW_ROUND, SOLO_FOUND, Event
from hostless.structs import replace

_CALL_SECONDS = {
    "bell": CALL_SECONDS + BOARD_SECONDS,
    "round_over": CALL_SECONDS + BOARD_SECONDS,
    "final_wager": 0.0,
}


class ClassicGame(Game[Classic, ClassicSettings]):
    state_type = Classic
    presets = PRESETS
    result_type = results.ClassicResult
    columns = results.COLUMNS
    event_kinds = view.EVENT_KINDS
    call_seconds = _CALL_SECONDS

    player_view = staticmethod(view.player)
    tally_view = staticmethod(view.tally)
    summary = staticmethod(results.summary)
    too_late = staticmethod(results.too_late)
    ended_early = staticmethod(results.ended_early)
    merits = staticmethod(results.merits)
    results = staticmethod(results.results)

    def begin(
        self, settings: ClassicSettings, contestants: Sequence[str], seed: str, lineup: Lineup
    ) -> Step:
        if not len(set(contestants)) == len(contestants) <= settings.most_players:
            raise Refused("illegal", settings.wrong_count)
        draw = chance(seed, "draw").sample(contestants, len(contestants))
        game = Classic(
            settings=settings,
            seed=seed,
            lineup=lineup,
            contestants={p: Contestant(draw.index(p) + 1) for p in contestants},
            board=rounds.board_for(lineup, 1),
            holder=draw[0],
        )
        game, events = rounds.spotlight(game, tuple(contestants) if settings.introductions else ())
        return game, [Event("bell"), *events]

    def need(self, game: Classic) -> needs.Need:
        settings, clue = game.settings, game.live
        if game.winners is not None:
            return needs.Finished(game.winners)
        if game.spotlit and game.round:
            return Spotlight(game.spotlit[0], "anecdote", settings.anecdote_seconds)
        if game.spotlit:
            return Spotlight(game.spotlit[0], "introduction", 0)
        if clue is None:
            minutes = settings.round_minutes
            return Pick(game.holder, needs.TimeLimit(game.round, minutes) if minutes else None)
        if not (game.in_final or game.on_a_double):
            return Race(tuple(p for p in game.ring if p not in clue.missed), form=_form(game))
        if game.wagers is None:
            if game.in_final:
                to_wager, to_wait = settings.final_wager_seconds, settings.final_wait_seconds
                return Wager(money.limits(game), True, to_wager, to_wait)
            return Wager(money.limits(game), False, settings.wager_seconds)
        wagers = money.wagers(game)
        if game.in_final:
            to_write, to_reveal = settings.final_seconds, settings.reveal_seconds
            return WriteIn(wagers, _form(game), to_write, to_reveal)
        if clue.missed:
            return Race(eligible=())
        return Solo(game.holder, wagers[game.holder], _form(game), settings.solo_seconds)

    def scores(self, game: Classic) -> dict[str, int]:
        shown = money.fine(game) if game.settings.fines_at_once else game
        return {p: each.score for p, each in shown.contestants.items()}

    def foreseen(self, game: Classic) -> list[Event]:
        occasion = "anecdote" if game.round else "introduction"
        return [Event(occasion, contestant) for contestant in game.spotlit]

    def apply(self, game: Classic, move: moves.Move) -> Step:
        moves.check_timely(move, game.contestants, over=game.winners is not None)
        match move, self.need(game):
            case moves.Join(contestant), _:
                return interventions.join(game, contestant)
            case moves.Adjust(contestant, amount), _:
                return interventions.adjust(game, contestant, amount)
            case moves.Remove(contestant), _:
                return interventions.remove(game, contestant)
            case moves.MarkJunior() as mark, _:
                return replace(game, juniors=mark.applied_to(game.juniors)), []
            case moves.End(), _:
                return rounds.finish(money.fine(game)), []
            case moves.MoveOn(contestant, occasion), Spotlight() as due if occasion == due.occasion:
                return rounds.spotlight(game, tuple(p for p in game.spotlit if p != contestant))
            case moves.CallTime(number), Pick() if number == game.round:
                game, events = rounds.close(game)
                return game, [Event("time_up"), *events]
            case moves.Choose(column, row, seen), Pick():
                doubles = tuple(c for c in game.doubles if not (seen and c == (column, row)))
                game = replace(game, live=game.board.call(column, row), doubles=doubles)
                return game, [Event(SOLO_FOUND, game.holder)] * game.on_a_double
            case moves.Stake(wagers), Wager() as due:
                return _stake(game, due, wagers)
            case moves.Take(contestant) | moves.Miss(contestant), WriteIn() as due:
                return _reveal(game, due, contestant, isinstance(move, moves.Take))
            case moves.Take(taker), due if taker in _answerers(due):
                return _settle(replace(money.pay(game, taker, True), holder=taker), taker)
            case moves.Miss(contestant), due if contestant in _answerers(due):
                return replace(game, live=check_live(game.live).missed_by(contestant)), []
            case moves.Stump() | moves.Close(), Race():
                return _settle(game, stumper=isinstance(move, moves.Stump))
            case moves.Withdraw(), Race() | Wager() | Solo() | WriteIn():
                return replace(game, live=game.live if game.in_final else None, wagers=None), []
            case moves.Discard(), Race() | Wager() | Solo() | WriteIn():
                return _discard(game)
        raise Refused("illegal", "The rules do not allow that now.")

    def rules_lines(self, settings: ClassicSettings, lineup: Lineup) -> tuple[str, ...]:
        welcome, *rest = super().rules_lines(settings, lineup)
        if not lineup.in_round(FINAL_ROUND):
            welcome = "rules_no_final"
        if settings.teams:
            rest.append("turns_rule" if settings.team_turns else "team_rule")
        return (welcome, *rest) + ("form_rule",) * settings.question_form

    def calls(self, events: Sequence[Event]) -> Iterator[Call]:
        """The first two rounds have lines of their own, of which the second's tells of doubling."""
        usual = (1,) if Event("own_values") in events else (1, 2)
        for event in events:
            if event.kind == NEW_ROUND:
                yield Call.of(event, f"round_{event.number if event.number in usual else 'next'}")
            elif event.kind == "round_over" and event.number != 1:
                yield Call.of(event, "later_round_over")
            else:
                yield Call.of(event)

    def remarks(self, game: Classic, story: Story) -> Iterator[Remark]:
        if not game.in_final:
            yield from super().remarks(game, story)
        yield from remarks(game, story)


def _form(game: Classic) -> needs.Form:
    if not game.settings.question_form:
        return "free"
    return "remind" if game.round == 1 else "required"


def _answerers(due: needs.Need) -> tuple[str, ...]:
    return due.eligible if isinstance(due, Race) else (due.player,) if isinstance(due, Solo) else ()


def _stake(game: Classic, due: Wager, wagers: dict[str, int]) -> Step:
    """Place the wagers. Whoever has made none puts up the least that they can."""
    if wagers.keys() - due.limits.keys():
        raise Refused("illegal", "That player has nothing to wager on this clue.")
    order = sorted(due.limits, key=lambda p: (game.ring[p], game.contestants[p].draw))
    staked = {p: due.limits[p].check(wagers.get(p, due.limits[p].least)) for p in order}
    if not staked:  # A console has taken the last finalist's money away.
        return rounds.finish(game), [Event("no_final")]
    told = [] if due.secret else [Event("wager", p, number=staked[p]) for p in staked]
    return replace(game, wagers=staked), told


def _reveal(game: Classic, due: WriteIn, contestant: str, correct: bool) -> Step:
    if contestant != next(iter(due.wagers)):
        raise Refused("illegal", "The lowest score is revealed first.")
    rest = {p: wager for p, wager in (game.wagers or {}).items() if p != contestant}
    game = replace(money.pay(game, contestant, correct), wagers=rest)
    events = [Event("final_wager", contestant, number=due.wagers[contestant])]
    return (game if rest else rounds.finish(replace(game, clues=game.clues + 1))), events


def _settle(game: Classic, taker: str | None = None, stumper: bool = False) -> Step:
    clue = check_live(game.live)
    board = game.board.played(clue, taker)
    game = replace(money.fine(game), board=board, live=None, wagers=None, clues=game.clues + 1)
    if stumper and game.settings.lowest_picks:
        game = replace(game, holder=rounds.lowest(game))
    return rounds.close(game) if board.is_empty else (game, [])


def _discard(game: Classic) -> Step:
    game = replace(game, board=game.board.without(check_live(game.live)), live=None, wagers=None)
    if game.in_final:
        return rounds.finish(game), []
    return rounds.close(game) if game.board.is_empty else (game, [])
