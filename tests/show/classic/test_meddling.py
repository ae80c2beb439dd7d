"""A console does anything at any moment of a Final. Nothing is lost, and the money adds up."""

from contextlib import suppress
from random import Random

import pytest

from hostless import views
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show.facts import Ruled
from tests.seeds import seeds
from tests.show.classic.table import ASKED, MISTAKEN, ClassicTable


class Audited(ClassicTable):
    """Keeps its own books of the Final, from what was sent, and checks them after every step."""

    opening = None
    """The scores as the Final opened."""

    def open_the_books(self):
        self.opening, self.entries = dict(self.show.game.ring), []
        self.start_afresh()

    def start_afresh(self):
        """Forget the Final. An entry is an adjustment, or with no amount a reveal."""
        self.entries = [entry for entry in self.entries if entry[1] is not None]
        self.asked, self.written, self.done, self.verdicts = {}, {}, set(), {}
        self.staked = False

    def stepped(self, given, facts):
        if self.opening is None:
            return
        self.note(given)
        for fact in facts:
            if isinstance(fact, Ruled) and fact.outcome != "thrown_out":
                self.entries += [(fact.player, None)] * (fact.player not in self.verdicts)
                self.verdicts[fact.player] = fact.outcome == "correct"
        scores, wagers = self.balance()
        if self.stage == "write_in" and not self.staked:
            self.asked = {p: wagers.get(p, 0) for p, score in scores.items() if score > 0}
            self.staked, wagers = True, self.asked
        assert {p: self.show.game.ring[p] for p in scores} == scores
        if self.show.play:
            for player in scores:
                me = self.view(player)["me"]
                assert me.get("wager") == wagers.get(player)
                assert me.get("written") == self.written.get(player)
        if self.stage == "write_in":
            assert set(self.show.stage.done) == self.done
        if self.stage in ("closing", "over"):
            assert self.verdicts.keys() == (self.asked.keys() if self.staked else set())
            best = {p for p, score in scores.items() if score == max(scores.values())}
            assert set(self.show.stage.winners) == best
        if self.verdicts:
            answers = self.watch["ruling"]["answers"]
            told = {a["player"]: (a.get("heard"), a["wager"]) for a in answers}
            assert told == {p: (self.written.get(p), wagers[p]) for p in self.verdicts}

    def note(self, given):
        match getattr(given, "message", None):
            case m.Wager(amount=amount):
                self.asked[given.player] = amount
            case m.Write(words=words, done=done):
                self.written[given.player] = words
                (self.done.add if done else self.done.discard)(given.player)
            case m.Adjust(player, amount):
                self.entries.append((player, amount))
            case m.ThrowOut(clue) if clue != self.last_board_clue:
                self.start_afresh()
            case m.End() if self.verdicts.keys() != self.asked.keys() or not self.verdicts:
                self.start_afresh()

    def balance(self):
        """The scores, and the wagers as they count. An adjustment into forbidden debt is void."""
        scores, counted, rules = dict(self.opening), {}, self.show.settings.rules

        def counting(player):
            most = max(0, scores[player]) // rules.wager_step * rules.wager_step
            return min(self.asked[player], most)

        for entry in list(self.entries):
            player, amount = entry
            if amount is None:
                counted[player] = counting(player)
                scores[player] += counted[player] * (1 if self.verdicts[player] else -1)
            elif scores[player] + amount >= 0 or rules.debt:
                scores[player] += amount
            else:
                self.entries = [kept for kept in self.entries if kept is not entry]
        playing = [p for p in self.asked if self.staked or scores[p] > 0]
        return scores, {p: counting(p) for p in playing} | counted


def play(table, luck):
    player = luck.choice(table.ring)
    if table.stage == "wager" and luck.random() < 0.8:
        table.wager(player, luck.choice([0, 200, 1000, 2000, 3000]), sure=luck.random() < 0.7)
    elif table.stage == "write_in" and luck.random() < 0.8:
        table.write(player, luck.choice([ASKED, MISTAKEN]), done=luck.random() < 0.5)
    elif table.show.paused:
        table.console(m.Resume())
    else:
        table.wake()


def meddle(table, luck):
    show, anyone = table.show, luck.choice(table.ring)
    final = (show.play or show.ruling.play).id
    orders = [
        m.Reverse(show.ruling.id, luck.choice([None, anyone])),
        m.ThrowOut(table.last_board_clue),
        m.Adjust(anyone, luck.choice([-2000, -900, -200, 300, 1000])),
        m.Adjust(anyone, luck.choice([-1000, 1000])),
        m.SetHost(not show.human_next),
        m.Rule(table.turn, luck.random() < 0.5),
        *(m.Arm(table.turn), m.GiveUp(table.turn), m.Skip(table.turn), m.SetWager(table.turn, 200)),
        *(m.Peek(final), m.Pause(), m.Resume(), m.Start(), m.Lock(True)),
        *([m.Remove(anyone)] if show.play else []),
        *luck.choices(
            [[], [m.ThrowOut(final)], [m.End()]], [6, 1, 9 if table.stage == "reveal" else 1]
        )[0],
    ]
    table.give(i.FromConsole(luck.choice([None, anyone]), luck.choice(orders)))


def dispute(table, luck):
    writer = luck.choice([None, *table.ring])
    for player in luck.sample(table.ring, 2):
        table.send(player, m.Object(table.show.ruling.id, writer))


def restart(table, luck):
    table.restart(luck.choice([0, 60_000]))


@pytest.mark.parametrize("seed", seeds(range(150), quick=6))
def test_no_wager_or_response_is_lost_and_the_money_adds_up(seed):
    luck = Random(seed)
    preset = luck.choice(["board-game", "television"])
    table = Audited(preset, rounds=1, daily_doubles=0, round_minutes=0.1)
    table.start().fund(3000, luck.choice([0, 1000]), 2000).pick()
    table.answer("p3", ASKED)
    table.last_board_clue = table.run_to("wager").show.ruling.play.id
    table.open_the_books()
    for _ in range(2000):
        if table.stage == "over":
            break
        with suppress(Refused):
            luck.choices([play, meddle, dispute, restart], [16, 20, 2, 1])[0](table, luck)
    rows = views.for_standings("ROOM", "match", table.facts).rows
    assert {row.player: row.score for row in rows} == table.balance()[0]
