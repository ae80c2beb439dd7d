"""Categories' levels: in packs and other files, and in a deal."""

from collections import Counter
from contextlib import closing

import pytest

from hostless.cli.backup import backup
from hostless.clues import Category, Clue, Order, Selection
from hostless.errors import Refused
from hostless.layout import FINAL_ROUND
from hostless.library import Library, PackError
from hostless.library.dealing.choosing import deal
from hostless.library.importing.adding import import_files
from hostless.library.packs.export import export
from hostless.library.packs.pack import read_pack
from hostless.library.packs.written import Written
from hostless.room.dealer import Dealer
from tests.library.dealing.test_choosing import OLD, pack
from tests.library.samples import FINAL, PACK, made


def final(level):
    return Category(f"Last {level}", (Clue(level, "x"),), round=FINAL_ROUND, level=level)


GROUPS = [
    *pack("usual", [*made(30, "Usual"), final("standard")]),
    *pack("easy", made(8, "Easy", level="children")),
    *pack("tough", [*made(30, "Tough", level="hard"), final("hard")]),
]
HARD_PACK = PACK.replace("format = 1", 'format = 3\nlevel = "hard"')


def dealt(count, wanted=0, groups=GROUPS, **selection):
    order = Order("seed", 0, (wanted,) * count, Selection(**selection))
    return [category.level for category in deal(groups, order, {})]


def test_the_default_deal_repeats_itself_before_it_leaves_the_standard_level():
    assert set(dealt(50)) == set(dealt(3, FINAL_ROUND)) == {"standard"}


def test_a_mix_is_even_whatever_each_level_holds():
    mix = dealt(12, groups=GROUPS + OLD, levels=("hard", "children", "standard"))
    assert Counter(mix[:6]) == Counter(mix[6:]) == {"children": 2, "standard": 2, "hard": 2}


def test_children_who_run_out_are_dealt_standard_clues_and_never_hard_ones():
    levels = dealt(60, levels=("children",))
    assert levels[:38] == ["children"] * 8 + ["standard"] * 30
    assert "hard" not in levels


@pytest.mark.parametrize(("level", "has"), [("hard", "hard"), ("children", "standard")])
def test_the_final_is_of_the_chosen_level_if_there_is_one(level, has):
    assert dealt(1, FINAL_ROUND, levels=(level,)) == [has]


def test_the_final_of_a_mix_can_be_of_either_level():
    mix = Selection(levels=("standard", "hard"))
    finals = (deal(GROUPS, Order(str(n), 12, (FINAL_ROUND,), mix), {})[0] for n in range(10))
    assert {each.level for each in finals} == {"standard", "hard"}


def test_a_level_that_does_not_exist_is_named(tmp_path):
    (path := tmp_path / "pack.toml").write_text(HARD_PACK.replace('"hard"', '"easy"'), "utf-8")
    with pytest.raises(PackError, match="'level' must be one of \"children\""):
        read_pack(path)


def test_a_standard_category_stays_so_in_a_hard_pack(tmp_path):
    (tmp_path / "clues").mkdir()
    (tmp_path / "clues/written.toml").write_text(HARD_PACK + FINAL, "utf-8")
    Written(tmp_path).save(made(1)[0])
    assert [each.level for each in Written(tmp_path).categories()] == ["hard", "standard", "hard"]


async def test_levels_come_from_a_column_and_survive_an_export(tmp_path):
    said = {"Tots": ["Children"] * 5, "Steep": ["hard"] + [""] * 4, "Ramp": ["hard", "easy"] * 2}
    rows = [
        f"{title},{level},This is clue {n} of {title},Reply {n}"
        for title, levels in said.items()
        for n, level in enumerate(levels)
    ]
    (tmp_path / "quiz.csv").write_text("\n".join(["Category,Level,Clue,Response", *rows]))
    first, second = tmp_path / "first", tmp_path / "second"
    import_files(first, [(tmp_path / "quiz.csv", "quiz.csv")])
    with closing(Library.open(first)) as library:
        (tmp_path / "out.toml").write_text("".join(export(library, ["imported/1"])), "utf-8")
    import_files(second, [(tmp_path / "out.toml", "out.toml")])
    with closing(Library.open(second)) as library:
        levels = {each.title: each.level for each in library.categories("imported/1")}
        assert levels == {"Tots": "children", "Steep": "hard", "Ramp": "standard"}
        with pytest.raises(Refused, match="children and hard"):
            await Dealer(library, None, {}).check(Selection(packs=("imported/1",), by_owner=True))


def test_levels_survive_a_backup(tmp_path):
    data, copy = tmp_path / "data", tmp_path / "copy"
    (tmp_path / "steep.toml").write_text(HARD_PACK, "utf-8")
    import_files(data, [(tmp_path / "steep.toml", "steep.toml")])
    Written(data).save(own := made(1, "Tots", level="children")[0])
    backup(copy, data)
    hard = Selection(packs=("imported/1",), by_owner=True, levels=("hard",))
    with closing(Library.open(copy)) as library:
        [category] = library.deal(Order("seed", 0, (0,), hard))
        assert category.key == next(library.categories("imported/1")).key
        assert category.level == "hard"
    assert [(each.title, each.level) for each in Written(copy).categories()] == [
        (own.title, "children")
    ]
