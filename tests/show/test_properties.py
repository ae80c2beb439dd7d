"""The four properties that docs/architecture.md names, over seeded random matches."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from hostless import rules, views
from hostless.errors import Refused
from hostless.rules.moves import Adjust, Choose, Close, Declare, Join, Miss, Remove, Stump, Take
from hostless.show import Show, deadline, step
from hostless.show import messages as m
from hostless.show.facts import Began, Picked, Ruled, Seated
from tests.show.chaos import play_at_random
from tests.show.table import PARTLY, RIGHT, SCRIPT, Table, plain_clue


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


@pytest.mark.parametrize("seed", range(8))
def test_saving_and_reloading_after_any_step_changes_nothing(seed):
    assert play_at_random(Reloading, seed).stage == "over"


class Replaying(Table):
    """Keeps its own history from the facts, and plays it from the bell after each walk-back."""

    def __init__(self, *arguments, **settings):
        self.starters, self.history, self.cells, self.verdicts = None, [], {}, {}
        self.walk_backs = 0
        super().__init__(*arguments, **settings)

    def stepped(self, given, facts):
        show = self.show
        match getattr(given, "message", None):
            case m.Declare(extra, target, amount, withdraw):
                self.history.append(Declare(given.player, extra, target, amount, withdraw))
            case m.Adjust(player, amount):
                self.history.append(Adjust(player, amount))
            case m.Remove(player) if self.starters:
                self.history.append(Remove(player))
        for fact in facts:
            if isinstance(fact, Began):
                self.starters = list(show.seats)
            elif isinstance(fact, Seated) and self.starters:
                self.history.append(Join(fact.player))
            elif isinstance(fact, Picked):
                play = show.play or show.ruling.play
                self.cells[fact.clue] = Choose(play.column, play.row)
            elif isinstance(fact, Ruled):
                self.verdicts[fact.clue] = fact
                if show.ruling.final and fact.ruling == show.ruling.id:
                    self.move_back(fact)
                    self.walk_backs += 1
                    assert show.game == self.replay()
                else:
                    self.history.append((fact.clue, fact.player))
                    if not show.is_live(show.ruling.play) and fact.clue not in self.history:
                        self.history.append(fact.clue)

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
        game, _ = rules.begin(self.show.settings.rules, self.starters, self.show.match_seed)
        stood = []
        for entry in self.history:
            if isinstance(entry, tuple):  # Only the moment of a ruling.
                stood.append(entry)
                continue
            try:
                for move in self.moves_of(entry) if isinstance(entry, int) else [entry]:
                    game, _ = rules.apply(game, move)
                stood.append(entry)
            except Refused:
                assert isinstance(entry, Declare | Adjust | Remove)
        self.history = stood
        return game

    def moves_of(self, clue):
        verdict = self.verdicts[clue]
        answerers = [attempt.player for attempt in verdict.attempts]
        if verdict.outcome == "thrown_out":
            return []
        if verdict.outcome == "stumper":
            return [self.cells[clue], *map(Miss, answerers), Stump()]
        earlier = map(Miss, answerers[: answerers.index(verdict.player)])
        if verdict.outcome == "correct":
            return [self.cells[clue], *earlier, Take(verdict.player)]
        return [self.cells[clue], *earlier, Miss(verdict.player), Close()]


def test_after_a_walk_back_the_game_is_as_if_the_clue_had_first_settled_that_way():
    tables = [play_at_random(Replaying, seed) for seed in range(60)]
    assert sum(table.walk_backs for table in tables) > 200


class Overheard(Table):
    """Keeps what every player and a watch screen could be sent after each step."""

    def __init__(self, *arguments, **settings):
        self.sent, self.over_at = [], {}
        super().__init__(*arguments, **settings)

    def stepped(self, given, facts):
        watch = views.for_watchers(self.moment)
        mine = [views.for_me(self.show, player) for player in self.show.seats]
        self.sent.append(msgspec.json.encode([watch, views.for_players(self.moment), mine]))
        assert not any(secret in str(watch) for secret in ("Secret", RIGHT, PARTLY))
        if self.show.play:
            self.over_at[self.show.play.clue.text] = len(self.sent)


@pytest.mark.parametrize("seed", range(8))
def test_unpicked_clues_and_the_live_response_change_no_byte_before_the_clue_is_over(seed):
    first = play_at_random(Overheard, seed)
    picked = [fact.text for fact in first.facts if isinstance(fact, Picked)]
    live = Random(seed).choice([text for text in picked if text in first.over_at])
    earlier = picked[: picked.index(live)]

    def altered(position, row):
        clue = plain_clue(position, row)
        if clue.text in earlier:
            return clue
        text = clue.text if clue.text == live else f"Quite another clue, {clue.text}"
        return replace(clue, text=text, response=f"Another Secret{row}")

    second = play_at_random(lambda *a, **k: Overheard(*a, make_clue=altered, **k), seed)
    steps = first.over_at[live]
    assert second.sent[:steps] == first.sent[:steps]
    assert second.sent != first.sent


class Timed(Table):
    def stepped(self, given, facts):
        if not self.show.paused and self.stage not in ("lobby", "over"):
            assert deadline(self.show) is not None


@pytest.mark.parametrize("seed", range(100, 140))
def test_every_wait_but_a_pause_has_a_deadline_and_the_match_ends(seed):
    assert play_at_random(Timed, seed).show.stage.winners


@pytest.mark.parametrize("workers_answer", [True, False])
@pytest.mark.parametrize(("people", "preset"), [(2, "tournament"), (7, "arcade"), (30, "chaos")])
def test_the_match_ends_if_nobody_does_anything(people, preset, workers_answer):
    table = Timed(people, preset)
    table.answers_effects = workers_answer
    table.start().until(table.now + 24 * 3_600_000)
    assert table.stage == "over"
