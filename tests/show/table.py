"""A show in memory, on a clock that the test moves. Clips and deals come back at once."""

import hashlib

from hostless import folders, robots, views
from hostless.clues import Category, Clue, Selection
from hostless.layout import FINAL_ROUND
from hostless.protocol import messages as m
from hostless.room import read_voices
from hostless.show import deadline, first_order, open_show, step
from hostless.show import inputs as i
from hostless.show.settings import read_settings
from hostless.structs import replace
from tests.views import sent

SCRIPT, _ = read_voices(folders.VOICES)
RIGHT, PARTLY, WRONG = "pineapple", "fruit", "trombone"
MUMBLE = "flurgle wozzit brng"
TITLES = ("Rivers", "Opera", "Chemistry", "Football", "Mammals", "Castles", "Poetry")


def plain_clue(position, row):
    text, response = f"Clue {position}.{row}", f"Secret{position}x{row}"
    return Clue(text, response, accept=(RIGHT,), prompt=(PARTLY,))


class Table:
    """People are p1, p2 and so on. `ring` and `queue` give them in draw order after the bell."""

    def __init__(
        self,
        people=3,
        preset="tournament",
        *,
        seed="s",
        make_clue=plain_clue,
        quiz=None,
        only=True,
        **settings,
    ):
        self.now = 1_000_000.0
        self.facts = []
        self.said = []
        self.answers_effects = True
        self.make_clue = make_clue
        chosen = read_settings(preset, {"say_rules": False} | settings)
        quiz = quiz(make_clue) if callable(quiz) else quiz
        if quiz:
            chosen = replace(chosen, clues=Selection(brought="brought", only_brought=only))
        dealt = self.deal(first_order(seed, chosen, quiz))
        self.show = open_show("ROOM", "match", seed, "", chosen, dealt, quiz)
        for _ in range(people):
            self.join()

    def deal(self, order):
        return tuple(self.category(n, each) for n, each in enumerate(order.rounds, order.start))

    def category(self, position, wanted):
        rows = range(1 if wanted == FINAL_ROUND else 5)
        clues = tuple(self.make_clue(position, row) for row in rows)
        return Category(TITLES[position % len(TITLES)], clues, round=wanted)

    def give(self, given):
        self.show, facts, effects = step(self.show, given, self.now, SCRIPT)
        self.facts += facts
        self.stepped(given, facts)
        self.said += [effect.line.spoken for effect in effects if isinstance(effect, i.Render)]
        for effect in effects if self.answers_effects else ():
            if isinstance(effect, i.Render):
                clip = hashlib.sha256(effect.line.spoken.encode()).hexdigest()
                self.give(i.Rendered(effect.cue, clip, 40 * len(effect.line.text)))
            else:
                self.give(i.Dealt(effect.start, self.deal(effect)))

    def stepped(self, given, facts):
        """For a subclass that checks something after every step."""

    def send(self, player, message):
        self.give(i.FromPlayer(player, message))

    def console(self, message, operator=None):
        self.give(i.FromConsole(operator, message))

    def join(self, name=None):
        player = f"p{self.show.seats_given + 1}"
        self.give(i.Sit(f"Name {player}" if name is None else name, f"key-{player}"))
        self.give(i.Presence(player, True))
        self.give(i.RoundTrip(player, 0))
        return player

    def start(self):
        self.console(m.Start())
        return self

    def restart(self, after_ms=0):
        """The server comes back, and so does everyone."""
        self.now += after_ms
        self.give(i.Restarted())
        for player in self.show.seats:
            self.give(i.Presence(player, True))
        if self.show.awaited is not None:
            self.wake()

    def next_wake(self):
        robot = robots.next_intention(self.show)
        return min(filter(None, (deadline(self.show), robot and robot.at)), default=None)

    def wake(self):
        """Go to the next deadline or robot's turn."""
        self.now = max(self.now, self.next_wake())
        robot = robots.next_intention(self.show)
        self.give(robot.input if robot and robot.at <= self.now else i.Tick())

    def until(self, time):
        while (wake := self.next_wake()) and wake <= time:
            self.wake()
        self.now = max(self.now, time)

    def into_stage(self, ms=0):
        """Go to this long after the voices finish."""
        self.until(self.show.stage.opens + ms)

    def pick(self, cell=None):
        stage = self.show.stage
        cell = cell or self.show.game.board.open_cells[0]
        self.send(self.show.seat_for(stage.player), m.Pick(stage.id, *cell))

    def press(self, player, ms, lag=0):
        race = self.show.race
        self.until(race.arms + ms + lag)
        self.send(player, m.Press(race.id, ms))

    def win_race(self, player):
        self.press(player, 100)
        while self.stage == "race":
            self.wake()
        self.into_stage()

    def answer(self, player, words):
        self.win_race(player)
        self.send(player, m.Answer(self.turn, words))

    def object(self, *players):
        for player in players:
            self.send(player, m.Object(self.show.ruling.id))

    @property
    def stage(self):
        return self.show.stage.name

    @property
    def turn(self):
        return self.show.stage.id

    @property
    def ring(self):
        return list(self.show.game.ring)

    @property
    def queue(self):
        return list(self.show.game.queue)

    @property
    def scores(self):
        return list(self.show.game.ring.values())

    @property
    def context(self):
        return views.ViewContext(self.show, self.now, SCRIPT)

    def view(self, player):
        return sent.for_players(self.context) | sent.for_me(self.context, player)
