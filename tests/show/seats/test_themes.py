from typing import get_args

from hostless.protocol import messages as m
from tests.show.table import Table

THEMES = get_args(m.ThemeName)


def test_no_theme_is_given_by_lot_twice_until_all_have_been():
    table = Table()
    seats = [table.join(f"Guest {number}") for number in range(len(THEMES))]
    players = list(table.view(seats[0])["players"].values())
    assert {player["theme"] for player in players[: len(THEMES)]} == set(THEMES)


def test_a_chosen_theme_is_told_to_everybody():
    table = Table()
    ann, bo = table.join("Annika"), table.join("Boris")
    for name in THEMES:
        table.send(ann, m.Theme(name))
        assert table.view(bo)["players"][ann]["theme"] == name


def test_a_theme_lasts_through_a_rematch():
    table = Table()
    table.send("p1", m.Theme("waltz"))
    table.send("p2", m.Theme("waltz"))
    table.start().console(m.End())
    table.console(m.PlayAgain())
    players = table.view("p3")["players"]
    assert (table.stage, players["p1"]["theme"], players["p2"]["theme"]) == (
        "lobby",
        "waltz",
        "waltz",
    )
