import pytest
from msgspec.structs import replace

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show.board.live import leans_on_its_date
from tests.show.table import TITLES, Table, plain_clue
from tests.views import sent


class Varied(Table):
    def category(self, position, wanted):
        return replace(super().category(position, wanted), title=f"Title {position}", year=1999)


def lineup(table):
    return [entry["title"] for entry in sent.for_console(table.context, None)["lineup"]]


def test_a_struck_category_is_replaced_and_no_clue_is_shown():
    table = Varied()
    table.console(m.Strike("Title 2"))
    table.console(m.Strike("Title 9"))
    assert lineup(table) == [f"Title {n}" for n in (0, 1, 6, 3, 4, 5, 7, 8, *range(10, 16))]
    assert "Clue" not in str(sent.for_console(table.context, None)["lineup"])
    assert "Title" not in str(table.view("p1"))
    assert table.start().view("p1")["board"]["columns"]["2"]["title"] == "Title 6"


def test_a_struck_title_does_not_come_back_even_if_it_was_already_on_its_way():
    table = Table()
    table.console(m.Strike(TITLES[0]))
    assert TITLES[0] not in lineup(table)
    assert len(lineup(table)) == 14


def test_a_strike_is_refused_twice_after_the_start_or_with_nothing_to_replace_it():
    table = Varied()
    table.answers_effects = False
    for number in range(6, 14):
        table.console(m.Strike(f"Title {number}"))
    with pytest.raises(Refused, match="already gone"):
        table.console(m.Strike("Title 6"))
    with pytest.raises(Refused, match="on their way"):
        table.console(m.Strike("Title 0"))
    with pytest.raises(Refused, match="before the match"):
        table.start().console(m.Strike("Title 1"))


def test_playing_again_opens_on_new_categories():
    table = Varied().start()
    table.console(m.End())
    table.console(m.PlayAgain())
    assert lineup(table) == [f"Title {n}" for n in range(6, 20)]


def test_only_a_clue_that_leans_on_its_date_shows_its_year():
    def clue(position, row):
        return replace(plain_clue(position, row), text=["He is now mayor", "He was mayor"][row % 2])

    for row, year in ((0, 1999), (1, None)):
        table = Varied(make_clue=clue).start()
        table.pick((0, row))
        assert table.view("p1")["clue"].get("year") == year


@pytest.mark.parametrize(
    ("wording", "leans"),
    [
        ("The current prime minister", True),
        ("It opened last year in Leeds", True),
        ("Ten years ago he sailed alone", True),
        ("This year's champion", True),
        ("The Titanic sank in this year", False),
        ("Snow falls on this known peak", False),
    ],
)
def test_wording_that_leans_on_its_date(wording, leans):
    assert leans_on_its_date(wording) is leans
