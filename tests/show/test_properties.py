"""The four properties that docs/architecture.md names, over seeded random matches."""

from functools import partial
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from hostless import games
from hostless.clues import Media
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
from hostless.show import Show, deadline, step
from hostless.show import inputs as i
from hostless.show.facts import Began, Happened, Picked, Ruled, Seated, settlements
from hostless.show.state.bench import BenchScore
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.quizzes import odd_quiz, texts
from tests.show.table import PARTLY, RIGHT, SCRIPT, WRONG, Table, plain_clue
from tests.views import sent


def matches(rumble, classic, quick):
    """Runs a test on these seeds of each game, on the library's boards and on hosts' own."""
    played = {"rumble": rumble, "classic": classic, "own-rumble": classic, "own-classic": classic}
    cases = [case for game, each in played.items() for case in seeds(each, quick, game)]
    return pytest.mark.parametrize(("game", "seed"), cases)


class Reloading(Table):
    """Steps a saved and reloaded copy beside the show itself."""

    saved = None

    def give(self, given):
        self.saved = msgspec.json.encode(self.show)
        super().give(given)

    def stepped(self, given, facts):
        reloaded = msgspec.json.decode(self.saved, type=Show)
        again = step(reloaded, given, self.now, SCRIPT)
        assert (again.show, again.facts) == (self.show, facts)
        assert msgspec.json.decode(msgspec.json.encode(self.show), type=Show) == self.show
        if self.show.game:  # Equal dicts can differ in order, and the ring's order is the draw.
            assert list(again.show.game.ring) == self.ring


def varied_clue(position, row):
    """In turn: plain, a picture, a sound, a missing picture, two choices and four."""
    clue = plain_clue(position, row)
    extras = [
        {},
        {"media": Media("Secret.jpg", "picture")},
        {"media": Media("Secret.mp3", "sound", 4000)},
        {"lacks_media": True},
        {"response": "Oak", "choices": ("Elm", "Oak")},
        {"response": "Oak", "choices": ("Elm", "Oak", "Yew", WRONG)},
    ]
    return replace(clue, **extras[(position + row) % len(extras)])


def varied(make_table):
    return partial(make_table, make_clue=varied_clue)


@matches(rumble=range(8), classic=range(4), quick=1)
def test_saving_and_reloading_after_any_step_changes_nothing(game, seed):
    assert play_at_random(varied(Reloading), seed, game).stage == "over"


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
        self.from_the_bench = {}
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
                self.put_before_the_last_clue(Adjust(player, amount))
                assert show.game == self.replay()
                return
            case m.Adjust(player, amount):
                self.history.append(Adjust(player, amount))
            case m.Remove(player) if self.starters:
                self.history.append(Remove(player))
            case m.SetJunior(player, junior) if self.starters:
                self.history.append(MarkJunior(player, junior))
        for fact in facts:
            if isinstance(fact, Began):
                self.starters = list(show.seats)
                self.history += [MarkJunior(p, seat.junior) for p, seat in show.seats.items()]
            elif isinstance(fact, Seated) and self.starters:
                self.history.append(Join(fact.player))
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
            assert show.game == self.replay()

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


@pytest.mark.parametrize(
    ("game", "played", "walk_backs", "revisions"),
    [
        ("rumble", 8, 10, 0),
        ("classic", 4, 10, 0),
        ("own-rumble", 4, 5, 0),
        ("own-classic", 4, 5, 0),
        pytest.param("own-rumble", 60, 100, 0, marks=pytest.mark.slow),
        pytest.param("own-classic", 40, 100, 3, marks=pytest.mark.slow),
        pytest.param("rumble", 60, 200, 0, marks=pytest.mark.slow),
        pytest.param("classic", 25, 200, 10, marks=pytest.mark.slow),
    ],
)
def test_after_a_walk_back_the_game_is_as_if_the_clue_had_first_settled_that_way(
    game, played, walk_backs, revisions
):
    tables = [play_at_random(varied(Replaying), seed, game) for seed in range(played)]
    assert sum(table.walk_backs for table in tables) > walk_backs
    assert sum(table.revisions for table in tables) >= revisions
    assert any(table.show.bench.scores for table in tables) == game.endswith("rumble")


def test_a_climb_that_needs_its_clue_for_rest_stands_if_a_throwing_out_is_overruled():
    table = Replaying(3, top_rope=True, top_rope_rest=1).start()
    rider = table.ring[0]
    table.send(rider, m.Declare("top_rope"))
    table.pick()
    table.answer(rider, RIGHT)
    table.pick()
    table.send(rider, m.Declare("top_rope"))
    table.answer(rider, WRONG)
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert table.show.game.riders == ()
    table.console(m.Reverse(table.show.ruling.id))
    assert table.show.game.riders == (rider,)
    assert table.walk_backs == 2


@pytest.mark.parametrize(("game", "seed"), seeds(range(12), 2, "rumble"))
def test_the_bench_changes_nothing_in_the_game(game, seed):
    on, off = (play_at_random(partial(Table, bench=bench), seed, game) for bench in (True, False))
    assert on.show.game == off.show.game
    assert not off.show.bench.scores


class Overheard(Table):
    """Keeps what every player and either kind of watch screen could be sent after each step."""

    def __init__(self, *arguments, **settings):
        self.sent, self.over_at = [], {}
        super().__init__(*arguments, **settings)

    def stepped(self, given, facts):
        watch = sent.for_watchers(self.context)
        mine = [sent.for_me(self.context, player) for player in self.show.seats]
        shared = [watch, sent.for_screen(self.context), sent.for_players(self.context)]
        self.sent.append(msgspec.json.encode([shared, mine]))
        # A write-in's responses are shown at their reveals, and some of them are right.
        ruling, revealing = self.show.ruling, self.stage == "reveal"
        if not (revealing or (ruling and ruling.play.is_write_in)):
            assert not any(secret in str(watch) for secret in ("Secret", RIGHT, PARTLY))
        if self.show.play and not revealing:
            self.over_at[self.show.play.clue.text] = len(self.sent)


@matches(rumble=range(8), classic=range(4), quick=1)
def test_unpicked_clues_and_the_live_response_change_no_byte_before_the_clue_is_over(game, seed):
    check_secrecy(seed, game)


def check_secrecy(seed, game, juniors=False):
    first = play_at_random(varied(Overheard), seed, game, juniors)
    picked = [fact.text for fact in first.facts if isinstance(fact, Picked)]
    live = Random(seed).choice([text for text in picked if text in first.over_at])
    earlier = picked[: picked.index(live)]

    def altered(position, row):
        clue = varied_clue(position, row)
        if clue.text in earlier:
            return clue
        if clue.text != live:
            return replace(varied_clue(position + 1, row), text=f"Quite another clue, {clue.text}")
        # Each ruling on a choice tells of the response, so that is held in test_choices.py.
        response = clue.response if clue.choices else f"Another Secret{row}"
        media = clue.media and replace(clue.media, name="another name")
        return replace(clue, response=response, media=media)

    second = play_at_random(partial(Overheard, make_clue=altered), seed, game, juniors)
    steps = first.over_at[live]
    assert second.sent[:steps] == first.sent[:steps]
    assert second.sent != first.sent


class Timed(Table):
    def stepped(self, given, facts):
        if not self.show.paused and self.stage not in ("lobby", "over"):
            assert deadline(self.show) is not None


@matches(rumble=range(100, 140), classic=range(100, 115), quick=5)
def test_every_wait_but_a_pause_has_a_deadline_and_the_match_ends(game, seed):
    assert play_at_random(varied(Timed), seed, game).show.stage.winners


@pytest.mark.parametrize("workers_answer", [True, False])
@pytest.mark.parametrize(
    ("people", "preset"),
    [(2, "tournament"), (7, "arcade"), (30, "chaos"), (1, "board-game"), (12, "television")],
)
def test_the_match_ends_if_nobody_does_anything(people, preset, workers_answer):
    table = Timed(people, preset)
    table.answers_effects = workers_answer
    table.start().until(table.now + 24 * 3_600_000)
    assert table.stage == "over"


@pytest.mark.parametrize("preset", ["tournament", "television"])
@pytest.mark.parametrize("only", [True, False])
def test_a_match_on_an_own_board_ends_if_no_worker_ever_answers(preset, only):
    table = Timed(7, preset, quiz=partial(odd_quiz, 1), only=only)
    table.answers_effects = False
    table.start().until(table.now + 24 * 3_600_000)
    assert table.stage == "over"


@pytest.mark.parametrize(
    ("game", "seed"),
    [
        case
        for game in ("own-rumble", "own-classic")
        for case in seeds([n for n in range(80) if n % 4 < 3], 4, game)
    ],
)
def test_every_clue_of_an_own_board_is_played_once_and_no_other(game, seed):
    """A clue that is thrown out has had its turn. Only a win or a time limit leaves any over."""
    table = play_at_random(Table, seed, game)
    quiz, state = table.show.deck.own.quiz, table.show.game
    picked = {fact.clue: fact.text for fact in table.facts if isinstance(fact, Picked)}
    last = {fact.clue: fact for fact in table.facts if isinstance(fact, Ruled)}
    thrown_out = [fact for fact in last.values() if fact.outcome == "thrown_out"]
    played = [picked[fact.clue] for fact in (*settlements(table.facts), *thrown_out)]
    assert set(picked.values()) <= set(texts(quiz))
    assert len(played) == len(set(played))

    if game == "own-rumble":
        cut_short = not state.out_of_clues
        assert len(state.ring) == 1 or not cut_short
    else:
        cut_short = state.settings.round_minutes
    if not cut_short:
        broke = game == "own-classic" and not state.in_final
        assert sorted(played) == sorted(texts(replace(quiz, final=None) if broke else quiz))
