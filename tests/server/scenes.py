"""Both games in memory, stopped at each of their stages, under Mike or a human host."""

from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic import table as classic
from tests.show.table import WRONG


def lobby(preset, human, people=3, **settings):
    if preset == "chaos":
        return _Rumble(people, human_host=human, **settings)
    return classic.ClassicTable(preset, people, human_host=human, **settings)


class _Rumble(classic.ClassicTable):
    def __init__(self, people, **settings):
        classic.Table.__init__(self, people, "chaos", **settings)

    def plain_cell(self):
        return self.show.game.board.open_cells[0]


def choosing_teams(preset, human):
    table = lobby(preset, human, teams=2, teams_chosen=True)
    table.console(m.DrawTeams())
    return table


def approving_names(preset, human):
    table = lobby(preset, human, people=0, approve_names=True)
    for player in ("p1", "p2", "p3"):
        table.give(i.Sit(f"Name {player}", f"key-{player}", by_host=True))
    table.give(i.Sit("Applicant", "key-applicant"))
    return table


def opening(preset, _):
    return lobby(preset, False, say_rules=True).start()


def pick(preset, human, **settings):
    return lobby(preset, human, **settings).start()


def race(preset, human, **settings):
    table = pick(preset, human, **settings)
    table.pick(table.plain_cell())
    if human:
        table.console(m.Arm(table.turn))
    table.into_stage()
    return table


def answer(preset, human, **settings):
    """p1 has won the race."""
    table = race(preset, human, **settings)
    table.win_race("p1")
    return table


def ruled(preset, human, **settings):
    """p1 has missed, and p2 has taken it."""
    table = answer(preset, human, **settings)
    table.send("p1", m.Typing(table.turn, WRONG))
    table.console(m.Rule(table.turn, correct=False))
    table.win_race("p2")
    table.console(m.Rule(table.turn, correct=True))
    return table


def ballot(preset, human):
    table = ruled(preset, human)
    table.object("p1", "p3")
    table.into_stage()
    return table


def paused(preset, human):
    table = answer(preset, human)
    table.console(m.Pause())
    return table


def over(preset, human):
    table = ruled(preset, human)
    table.console(m.End())
    return table


def closing(preset, human):
    if preset == "chaos":
        table = race(preset, human, people=2, stake=100, comeback=False, revival=False)
        table.console(m.Adjust("p2", -100))
        table.win_race("p1")
        table.console(m.Rule(table.turn, correct=True))
        return table
    table = reveal(preset, human)
    while table.stage != "closing":
        if table.show.stage.ruled:
            table.next_stage()
        else:
            table.console(m.Rule(table.turn, correct=True))
    return table


def spotlight(preset, human):
    return lobby(preset, human, introductions=True).start()


def daily_double(preset, human):
    return classic.on_a_double(preset, human_host=human)


def solo(preset, human):
    table = daily_double(preset, human)
    table.wager(table.holder, 400)
    return table.run_to("answer")


def intermission(preset, human):
    table = classic.before_the_final(preset, (3000, 1000, 2000), human_host=human)
    return table.finish_round().run_to("intermission")


def final_wager(preset, human):
    return classic.in_the_final(preset, human_host=human)


def write_in(preset, human):
    return classic.writing(preset, human_host=human)


def reveal(preset, human):
    return classic.revealing(preset, human_host=human)


IN_BOTH = (lobby, opening, pick, race, answer, ruled, ballot, paused, closing, over)
IN_THE_CLASSIC_GAME = (spotlight, daily_double, solo, intermission, final_wager, write_in, reveal)
EVERY = [("chaos", scene) for scene in IN_BOTH]
EVERY += [("television", scene) for scene in IN_BOTH + IN_THE_CLASSIC_GAME]
