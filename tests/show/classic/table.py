"""A table that knows its way round the classic game."""

import pytest

from hostless import games
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import deadline
from hostless.show import inputs as i
from tests.show.table import RIGHT, WRONG, Table
from tests.views import sent

ASKED, MISTAKEN = f"What is {RIGHT}?", f"What is {WRONG}?"


def refused(code, match=""):
    return pytest.raises(Refused, check=lambda error: error.code == code and match in str(error))


class ClassicTable(Table):
    """It starts at the first pick, unless introductions are asked for."""

    def __init__(self, preset="board-game", people=3, **settings):
        super().__init__(people, preset, **{"introductions": False} | settings)

    def fund(self, *amounts):
        for player, amount in zip(self.ring, amounts, strict=False):
            self.console(m.Adjust(player, amount))
        return self

    def plain_cell(self):
        game = self.show.game
        return next(cell for cell in game.board.open_cells if cell not in game.doubles)

    def run_to(self, *stages):
        while self.stage not in stages:
            self.wake()
        return self

    def next_stage(self):
        turn = self.turn
        while self.turn == turn:
            self.wake()

    def to_last_clue(self):
        """Nobody buzzes on the rest. For a board with no Daily Doubles."""
        while len(self.show.game.board.open_cells) > 1:
            self.pass_clue()
        return self

    def pass_clue(self):
        self.pick(self.plain_cell())
        self.console(m.GiveUp(self.turn))

    def finish_round(self):
        self.to_last_clue().pass_clue()
        return self

    def wager(self, player, amount, sure=True):
        self.send(player, m.Wager(self.turn, amount, sure))

    def write(self, player, words, done=False):
        self.send(player, m.Write(self.turn, words, done))

    def reload(self, player, ms=4000):
        self.give(i.Presence(player, False))
        self.until(self.now + ms)
        self.give(i.Presence(player, True))

    @property
    def holder(self):
        return self.show.game.holder

    @property
    def allowed(self):
        """Milliseconds from when this stage opens."""
        return deadline(self.show) - self.show.stage.opens

    @property
    def saying(self):
        return [cue.event for cue in self.show.cues if cue.ends > self.now]

    @property
    def shown_scores(self):
        return list(games.scores(self.show.game).values())

    @property
    def watch(self):
        return sent.for_watchers(self.context)

    @property
    def told(self):
        return [event.kind for event in self.show.news.events]


def on_a_double(preset, score=2000, **settings):
    """Everyone has this score, and the holder has just found the Daily Double."""
    table = ClassicTable(preset, **settings).start().fund(score, score, score)
    table.pick(table.show.game.doubles[0])
    return table


def before_the_final(preset, scores=(3000, 1000, 2000), **settings):
    """One $1,000 clue is left."""
    table = ClassicTable(preset, len(scores), rounds=1, daily_doubles=0, **settings)
    return table.start().fund(*scores).to_last_clue()


def in_the_final(preset, scores=(3000, 1000, 2000), **settings):
    return before_the_final(preset, scores, **settings).finish_round().run_to("wager", "closing")


def writing(preset, **settings):
    """p1 has $3,000 and wagers $1,200, p2 $1,000 and $400, and p3 $2,000 and all of it."""
    table = in_the_final(preset, **settings)
    for player, amount in [("p1", 1200), ("p2", 400), ("p3", 2000)]:
        table.wager(player, amount)
    return table.run_to("write_in")


def revealing(preset, **settings):
    """p3 alone is wrong, so the scores will be $4,200, $1,400 and $0."""
    table = writing(preset, **settings)
    for player, words in [("p1", ASKED), ("p2", ASKED), ("p3", MISTAKEN)]:
        table.write(player, words, done=True)
    if table.show.human:
        table.console(m.Arm(table.turn))
    return table.run_to("reveal")


def telling_anecdotes(preset, **settings):
    return (
        ClassicTable(preset, daily_doubles=0, **settings).start().fund(600, 200, 400).finish_round()
    )
