"""Saved boards, corrected clues, and what an ordinary deal makes of uneven categories."""

import pytest

from hostless.clues import Category, Clue, Order, Quiz, Selection
from hostless.errors import Refused
from hostless.layout import FINAL_ROUND
from hostless.library import PackError, Stats
from hostless.library.imported import changing
from hostless.library.keeping.owned import NameTaken, edit_clue, save_board
from hostless.library.packs.export import export, pack_text
from hostless.library.quiz import read_quiz
from hostless.structs import replace
from tests.library.keeping.home import Home, column, sheet
from tests.library.samples import open_to_guests

ODD = Category(
    "Odd",
    (
        Clue("Ice floats.", "True", choices=("True", "False"), value=150),
        Clue("Seen here.", "Oslo", lacks_media=True, row=3, daily_double=True),
    ),
    round=1,
)
QUIZ = Quiz(
    "Year 7",
    (
        (column("Long", 10, round=1), ODD, column("Tea", round=1)),
        (column("Tea", round=2),),
        (column("Third", 1, round=3),),
    ),
    column("Last", 1, round=FINAL_ROUND),
)


def quiz_in(home, pack, by_owner=True):
    with home.library() as library:
        quiz, skipped = library.quiz(pack, by_owner=by_owner)
    assert not skipped
    return quiz


def test_a_saved_board_plays_again_exactly_and_only_for_its_owner(home):
    pack = save_board(home.data, QUIZ)
    assert (quiz_in(home, pack), home.packs()[pack].label.board) == (QUIZ, True)
    with pytest.raises(PackError, match="no pack called"):
        quiz_in(home, pack, by_owner=False)


def test_a_board_is_replaced_only_when_that_is_asked_for(home):
    pack, shorter = save_board(home.data, QUIZ), replace(QUIZ, title="year 7", final=None)
    open_to_guests(home.data, pack)
    with pytest.raises(NameTaken, match="“Year 7”") as taken:
        save_board(home.data, shorter)
    assert quiz_in(home, pack) == QUIZ
    assert save_board(home.data, shorter, replacing=taken.value.pack) == pack
    assert quiz_in(home, pack, by_owner=False) == shorter


def test_a_board_comes_back_from_a_download_an_export_or_the_clues_folder(home, tmp_path_factory):
    assert read_quiz(home.file(pack_text(QUIZ), "board.toml")).quiz == QUIZ
    save_board(home.data, QUIZ)
    save_board(home.data, replace(QUIZ, title="Year 8", final=None))
    other = Home(tmp_path_factory.mktemp("other"))
    with home.library() as library:
        other.take("".join(export(library)), "all.toml")
    assert (quiz_in(other, "imported/1"), other.packs()) == (QUIZ, home.packs())
    (home.data / "clues").mkdir()
    home.file(pack_text(QUIZ), "data/clues/mine.toml")
    assert quiz_in(home, "folder/mine") == QUIZ


def test_a_board_imported_beside_its_namesake_is_numbered_so_that_each_can_be_saved_over(home):
    pack, other = save_board(home.data, QUIZ), Quiz("Year 7", ((column("Moons", round=1),),))
    home.take(pack_text(other), "board.toml")
    assert [each.label.title for each in home.packs().values()] == ["Year 7", "Year 7 2"]
    assert save_board(home.data, QUIZ, replacing=pack) == pack
    assert not home.take(pack_text(other), "board.toml").packs


def dealt(home, pack, count):
    order = Order("seed", 0, (1,) * count, Selection(packs=(pack,), by_owner=True))
    with home.library() as library:
        return [library.deal(replace(order, seed=str(seed))) for seed in range(20)]


@pytest.mark.parametrize("in_folder", [False, True])
def test_an_ordinary_deal_cuts_plain_fives_and_never_a_clue_that_lacks_its_picture(home, in_folder):
    six, five = column("Six", 6), column("Five")
    marked = Clue("Seen here.", "Oslo", lacks_media=True)
    cells = [replace(c, row=2 * n, value=7, daily_double=True) for n, c in enumerate(five.clues)]
    columns = (
        column("Long", 10),
        column("Short", 4),
        replace(six, clues=(marked, *six.clues)),
        replace(five, clues=tuple(cells)),
        Category("Blind", (marked, *column("Blind", 4).clues)),
    )
    quiz = Quiz("Mixed", (columns,))
    if in_folder:
        (home.data / "clues").mkdir(parents=True)
        home.file(pack_text(quiz), "data/clues/mine.toml")
    deals = dealt(home, "folder/mine" if in_folder else save_board(home.data, quiz), 3)
    long = columns[0].clues
    fives = {long[:5], long[5:], six.clues[:5], five.clues}
    assert {category.clues for deal in deals for category in deal} == fives


def test_a_corrected_clue_keeps_its_place_and_is_dealt(home):
    home.take(sheet())
    was = home.clues()["Rivers clue 1"]
    marked, mended = replace(was, lacks_media=True), Clue("The longest", "the Nile")
    edit_clue(home.data, "imported/1", 1, 1, was, marked)
    assert {c.title for deal in dealt(home, "imported/1", 2) for c in deal} == {"Birds", "Stars"}
    with pytest.raises(Refused, match="“quiz” has changed"):
        edit_clue(home.data, "imported/1", 1, 1, was, mended)
    with pytest.raises(PackError, match="Clue 2"):
        edit_clue(home.data, "imported/1", 1, 1, marked, replace(mended, response=""))
    edit_clue(home.data, "imported/1", 1, 1, marked, mended)
    assert list(home.clues().values())[1] == mended
    assert any(mended in each.clues for each in dealt(home, "imported/1", 3)[0])
    assert home.packs()["imported/1"].stats == Stats(3, 15, 0)


def test_a_final_that_lacks_its_picture_is_not_dealt(home):
    blind = Category("Art", (Clue("Seen here.", "Oslo", lacks_media=True),), round=FINAL_ROUND)
    with changing(home.data) as stored:
        pack = stored.add("Blind", "Me", [blind], archive=False)
    with home.library() as library:
        order = Order("seed", 0, (FINAL_ROUND,), Selection(packs=(pack,), by_owner=True))
        assert library.deal(order)[0].title == "Oceans"


def test_the_owner_is_told_what_an_ordinary_deal_leaves_out(home):
    quiz = Quiz("Uneven", ((column("Long", 10), column("Six", 6), column("Short", 4)),))
    assert home.take(pack_text(quiz), "uneven.toml").undealt == 1 + 4
    pack = home.packs()["imported/1"]
    assert (pack.stats, pack.dealt) == (Stats(3, 20, 0), Stats(3, 15, 0))
