"""A second account of a match, kept from its facts, against which each walk-back is checked."""

import msgspec
from msgspec.structs import replace

from hostless import games
from hostless.errors import Refused
from hostless.games.moves import (
    Adjust,
    CallTime,
    Choose,
    Close,
    Declare,
    Discard,
    Join,
    MarkJunior,
    Miss,
    MoveOn,
    Remove,
    Stump,
    Take,
)
from hostless.games.needs import Spotlight
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.show import inputs as i
from hostless.show.facts import Began, Happened, Picked, Ruled, Seated, settlements
from hostless.show.state.bench import BenchScore
from tests.show.table import Table


class Reveal(msgspec.Struct):
    clue: int
    player: str


class Ahead(msgspec.Struct):
    """The top rope, asked for during a clue."""

    clue: int
    move: Declare
    before_any_ruling: bool
    """If so, no walk-back of its clue gives it back."""


class Replaying(Table):
    """Keeps its own history from the facts, and plays it from the bell after each walk-back."""

    def __init__(self, *arguments, **settings):
        self.starters, self.history, self.cells, self.verdicts = None, [], {}, {}
        self.wagers, self.spotlight = {}, None
        self.walk_backs = self.revisions = 0
        self.from_the_bench, self.entered, self.juniors = {}, [], {}
        super().__init__(*arguments, **settings)

    def stepped(self, given, facts):
        show, walk_backs = self.show, self.walk_backs
        self.check_the_bench(given)
        match getattr(given, "message", None):
            case m.Declare("top_rope", withdraw=withdraw) if show.game.live:
                clue = (show.play or show.ruling.play).id
                move = Declare(given.player, "top_rope", None, 0, withdraw)
                self.history.append(Ahead(clue, move, bool(show.play) and not show.live_ruling))
            case m.Declare(extra, target, amount, withdraw):
                self.history.append(Declare(given.player, extra, target, amount, withdraw))
            case m.Adjust(player, amount) if any(isinstance(fact, Ruled) for fact in facts):
                self.put_before_the_last_clue(Adjust(show.contestant_of(player), amount))
                self.check_the_game()
                return
            case m.Adjust(player, amount):
                self.history.append(Adjust(show.contestant_of(player), amount))
            case m.Remove(player) if self.starters and not show.members(show.contestant_of(player)):
                self.history.append(Remove(show.contestant_of(player)))
            case m.SetJunior(player, junior) if self.starters and not show.seats[player].team:
                self.history.append(MarkJunior(player, junior))
            case m.MovePlayer(player) if self.starters:
                self.note_entry(player)
        for fact in facts:
            if isinstance(fact, Began):
                self.starters = [team for team in show.teams if show.members(team)] or [*show.seats]
                self.entered = list(self.starters)
                alone = {p: seat for p, seat in show.seats.items() if not seat.team}
                self.history += [MarkJunior(p, seat.junior) for p, seat in alone.items()]
            elif isinstance(fact, Seated) and self.starters:
                self.note_entry(fact.player)
            elif isinstance(fact, Picked):
                play = show.play or show.ruling.play
                self.cells[fact.clue] = Choose(play.column, play.row, play.again)
            elif isinstance(fact, Ruled) and fact.by == "server" and show.deck.own.only:
                self.forget_the_misses(fact.clue)
            elif isinstance(fact, Ruled):
                self.note_ruling(fact)
            elif isinstance(fact, Happened) and Event("time_up") in fact.events:
                ended = (event.number for event in fact.events if event.kind == "round_over")
                last = max(place.round for place in show.lineup.opening.values())
                self.history.append(CallTime(next(ended, last)))
        if show.game and show.settings.rules.game == "classic":
            self.note_spotlight(show.game)
        if self.walk_backs > walk_backs:
            self.check_the_game()

    def check_the_game(self):
        """A team's mark as a junior means nothing between answers, so only its effects count."""
        game, replayed = self.show.game, self.replay()
        assert game == (replace(replayed, juniors=game.juniors) if self.show.teams else replayed)

    def note_entry(self, seat_id):
        if (contestant := self.show.contestant_of(seat_id)) not in self.entered:
            self.entered.append(contestant)
            self.history.append(Join(contestant))

    def check_the_bench(self, given):
        """Its table is always the sum of its answers to the clues that count."""
        play = self.show.play
        if isinstance(getattr(given, "message", None), m.BenchAnswer) and play:
            assert given.player not in self.show.game.ring
            self.from_the_bench[play.id, given.player] = play.bench[given.player]
        elif isinstance(given, i.Restarted) and play:
            self.from_the_bench = {k: a for k, a in self.from_the_bench.items() if k[0] != play.id}
        counted, scores = {ruling.clue for ruling in settlements(self.facts)}, {}
        for (clue, player), answer in self.from_the_bench.items():
            if clue in counted:
                scores[player] = scores.get(player, BenchScore()).plus(answer)
        assert self.show.bench.scores == scores

    def note_ruling(self, fact):
        ruling = self.show.ruling
        self.verdicts[fact.clue], self.wagers[fact.clue] = fact, ruling.play.wagers
        for attempt in fact.attempts:
            if attempt.seat:
                mark = MarkJunior(attempt.player, self.show.seats[attempt.seat].junior)
                self.juniors.setdefault(fact.clue, {}).setdefault(attempt.player, mark)
        if fact.kind == "write_in" and not (fact.reversed or fact.outcome == "thrown_out"):
            self.history.append(Reveal(fact.clue, fact.player))
        elif fact.kind == "write_in":
            self.walk_backs += 1
            self.revisions += 1
            self.history += [fact.clue] * (fact.outcome == "thrown_out")
        elif ruling.final and fact.ruling == ruling.id:
            self.move_back(fact)
            self.walk_backs += 1
        else:
            self.history.append((fact.clue, fact.player))
            if not self.show.is_live(ruling.play) and fact.clue not in self.history:
                self.history.append(fact.clue)

    def forget_the_misses(self, clue):
        """A restart has returned them, and the clue stays up."""
        assert not self.show.game.live.missed
        self.history = [e for e in self.history if not (isinstance(e, tuple) and e[0] == clue)]

    def put_before_the_last_clue(self, adjustment):
        """In the last call, one for a player who has just gone out comes before their fall."""
        clue = self.show.ruling.play.id
        at = self.history.index(clue)
        mark = self.history[at - 1]
        self.history.insert(at - (isinstance(mark, tuple) and mark[0] == clue), adjustment)

    def note_spotlight(self, game):
        """No fact tells of a moment's end, so it is read from who is still to have theirs."""
        if self.spotlight != (spotlight := (game.round, game.spotlit)):
            self.spotlight, need = spotlight, games.need(game)
            last = "anecdote" if game.round > 1 else "introduction"
            occasion = need.occasion if isinstance(need, Spotlight) else last
            self.history += [MoveOn(p, occasion) for p in game.ring if p not in game.spotlit]

    def move_back(self, fact):
        """The clue now settles at the moment of the ruling that has been put right."""
        marks = [e for e in self.history if isinstance(e, tuple) and e[0] == fact.clue]
        mark = next((e for e in marks if fact.player in (None, e[1])), None)
        if mark:
            self.history = [fact.clue if e == mark else e for e in self.history if e != fact.clue]
            self.history = [e for e in self.history if e not in marks]
        elif fact.clue not in self.history:
            self.history.append(fact.clue)

    def replay(self):
        show = self.show
        game, _ = games.begin(show.settings.rules, self.starters, show.match_seed, show.lineup)
        stood = []
        for entry in self.history:
            if isinstance(entry, tuple):  # Only the moment of a ruling.
                stood.append(entry)
                continue
            # It is kept as it was asked, since its clue may be thrown out and then ruled on again.
            at_once = isinstance(entry, Ahead) and not self.is_still_to_settle(entry.clue, stood)
            try:
                game = self.after(game, entry.move if at_once else entry)
                stood.append(entry)
            except Refused:
                assert isinstance(entry, Ahead | Declare | Adjust | Remove | MoveOn | CallTime)
                # Its clue may yet count toward the rest, unless that was cut short with no ruling.
                if at_once and entry.before_any_ruling and entry.clue in self.verdicts:
                    stood.append(entry)
        self.history = stood
        if show.play and show.play.again:  # It came back at once, with no pick.
            game, _ = games.apply(game, self.cells[show.play.id])
        return game

    def is_still_to_settle(self, clue, so_far):
        settles = clue in self.history and self.verdicts[clue].outcome != "thrown_out"
        return settles and clue not in so_far

    def after(self, game, entry):
        if isinstance(entry, Ahead):
            game, _ = games.apply(game, self.cells[entry.clue])
            return replace(games.apply(game, entry.move)[0], live=None)
        if not isinstance(entry, int | Reveal):
            return games.apply(game, entry)[0]
        clue = entry if isinstance(entry, int) else entry.clue
        if self.verdicts[clue].outcome == "thrown_out":
            if isinstance(entry, Reveal) or not self.show.deck.own.only:
                return game
            game = game if game.live else games.apply(game, self.cells[clue])[0]
            return games.apply(game, Discard())[0]
        for mark in self.juniors.get(clue, {}).values():
            game, _ = games.apply(game, mark)
        for move in self.moves_of(clue) if isinstance(entry, int) else [self.move_of(entry)]:
            # Set, not staked: a console may have changed a score between a wager and its ruling.
            if self.wagers[clue] and game.live and game.wagers is None:
                game = replace(game, wagers=self.wagers[clue])
            game, _ = games.apply(game, move)
        return game

    def move_of(self, reveal):
        attempt = next(a for a in self.verdicts[reveal.clue].attempts if a.player == reveal.player)
        return Take(reveal.player) if attempt.correct else Miss(reveal.player)

    def moves_of(self, clue):
        verdict = self.verdicts[clue]
        answerers = [attempt.player for attempt in verdict.attempts]
        if verdict.outcome == "stumper":
            return [self.cells[clue], *map(Miss, answerers), Stump()]
        earlier = map(Miss, answerers[: answerers.index(verdict.player)])
        if verdict.outcome == "correct":
            return [self.cells[clue], *earlier, Take(verdict.player)]
        return [self.cells[clue], *earlier, Miss(verdict.player), Close()]
