"""The four properties that docs/architecture.md names, over seeded random matches."""

from functools import partial
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from hostless.clues import Media
from hostless.protocol import messages as m
from hostless.show import Show, deadline, step
from hostless.show.facts import Picked, Ruled, settlements
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.quizzes import odd_quiz, texts
from tests.show.replaying import Replaying
from tests.show.table import PARTLY, RIGHT, SCRIPT, WRONG, Table, plain_clue
from tests.views import sent


def matches(rumble, classic, quick):
    """Runs a test on these seeds of each game, on the library's boards and on hosts' own."""
    played = {"rumble": rumble, "classic": classic, "own-rumble": classic, "own-classic": classic}
    played |= {"teams": classic, "own-teams": classic}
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


@pytest.mark.parametrize(
    ("game", "played", "walk_backs", "revisions"),
    [
        ("rumble", 8, 10, 0),
        ("classic", 4, 10, 0),
        ("own-rumble", 4, 5, 0),
        ("own-classic", 4, 5, 0),
        ("teams", 3, 5, 0),
        pytest.param("teams", 25, 100, 3, marks=pytest.mark.slow),
        pytest.param("own-teams", 25, 50, 1, marks=pytest.mark.slow),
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
            self.check_the_roles()

    def check_the_roles(self):
        """No team waits for a member who is offline while another is there."""
        for team_id, team in self.show.teams.items():
            members = self.show.members(team_id)
            if there := [p for p in members if self.show.seats[p].can_speak]:
                assert team.captain in there
                assert team.turn in (None, *(p for p in members if self.show.seats[p].online))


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


@pytest.mark.parametrize("turns", [True, False])
def test_a_match_of_teams_ends_if_nobody_does_anything(turns):
    table = Timed(48, "television", teams=8, team_turns=turns, rounds=1)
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
