"""Short classic matches, for the standings to tell."""

from hostless.protocol import messages as m
from tests.show.table import RIGHT, WRONG, Table

ASKED = f"what is {RIGHT}"


def seated(*names, preset="television", **settings):
    table = Table(0, preset, rounds=1, introductions=False, **settings)
    for name in names:
        table.join(name)
    return table.start()


def in_teams(*teams, **settings):
    """Seats are numbered in the order given, and each team's first is its captain."""
    plain = {"rounds": 1, "introductions": False, "question_form": False, "daily_doubles": 0}
    table = Table(0, "television", teams=len(teams), teams_chosen=True, **plain | settings)
    for number, names in enumerate(teams, 1):
        for name in names:
            table.send(table.join(name), m.ChooseTeam(f"t{number}"))
    return table.start()


def until_stage(table, name):
    while table.stage != name:
        table.wake()


def tied(*names):
    table = seated(*names)
    table.console(m.End())
    return table


def eventful():
    """Ann and Bo share the win, once the room has reversed Bo's Final. Cy ends in debt."""
    table = seated("Ann", "Bo", "<b>Cy", round_minutes=0.75)
    ann, bo, cy = table.ring
    table.pick((0, 0))
    table.answer(cy, WRONG)
    table.answer(bo, ASKED)
    table.pick((1, 0))
    table.answer(ann, ASKED)

    table.pick(table.show.game.doubles[0])
    table.send(ann, m.Wager(table.turn, 100, sure=True))
    until_stage(table, "answer")
    table.into_stage()
    table.console(m.Rule(table.turn, True))
    until_stage(table, "wager")

    table.send(ann, m.Wager(table.turn, 50, sure=True))
    table.send(bo, m.Wager(table.turn, 150, sure=True))
    until_stage(table, "write_in")
    table.into_stage()
    table.send(ann, m.Write(table.turn, ASKED, done=True))
    table.send(bo, m.Write(table.turn, f"what is {WRONG}", done=True))
    while not table.show.ruling.disputes:
        table.wake()
    table.send(bo, m.Object(table.show.ruling.id, bo))
    until_stage(table, "closing")
    table.send(cy, m.Object(table.show.ruling.id, bo))
    until_stage(table, "over")
    return table
