import pytest
from msgspec.structs import replace

from hostless.clues import Category, Clue, Order, Selection
from hostless.layout import FINAL_ROUND
from hostless.library import PackError
from hostless.library.dealing.choosing import deal
from hostless.library.dealing.groups import PackLabel, grouped
from tests.library.samples import made


def pack(name, categories, origin="imported", archive=False):
    return grouped(PackLabel(name, name, "", origin, archive), categories)


OWN = pack("own", made(100, "Own"))
OLD = pack("old", made(100, "Nineties", year=1995) + made(100, "Tens", year=2015), archive=True)


def kinds(groups, count, played=(), seed="seed", **selection):
    dealt = deal(groups, Order(seed, 0, (0,) * count, Selection(**selection)), dict(played))
    return [category.title.split()[0] for category in dealt]


@pytest.mark.parametrize(("share", "own"), [(0, 12), (0.25, 9), (0.5, 6), (1, 0)])
def test_every_board_has_the_mix(share, own):
    assert kinds(OWN + OLD, 12, archive_share=share).count("Own") == own


def test_with_no_archive_the_mix_does_not_matter():
    assert kinds(OWN, 6, archive_share=1) == ["Own"] * 6


def test_years_narrow_the_archive_and_leave_undated_packs_in():
    assert set(kinds(OWN + OLD, 40, from_year=2000)) == {"Own", "Tens"}
    assert set(kinds(OWN + OLD, 40, to_year=1995, packs=("old",))) == {"Nineties"}


def test_a_choice_that_runs_out_is_made_up_from_the_rest():
    groups = OWN + pack("small", made(2, "Small"))
    assert kinds(groups, 4, packs=("small",)) == ["Small", "Small", "Own", "Own"]


@pytest.mark.parametrize("seed", "abcde")
def test_played_categories_come_last_and_the_stalest_of_them_first(seed):
    categories = made(100)
    played = {category.key: when for when, category in enumerate(categories[:98])}
    dealt = deal(pack("all", categories), Order(seed, 0, (0,) * 6), played)
    assert {c.key for c in dealt[:2]} == {c.key for c in categories[98:]}
    assert all(played[category.key] < 30 for category in dealt[2:])


def test_unplayed_archive_comes_before_played_own_unless_none_is_wanted():
    played = {category.key: 1 for category in made(100, "Own")}
    assert "Own" not in kinds(OWN + OLD, 6, played)
    assert set(kinds(OWN + OLD, 6, played, archive_share=0)) == {"Own"}


def test_each_round_is_dealt_from_its_own_or_from_those_of_none():
    final = Category("Final 0", (Clue("Last", "one"),), round=FINAL_ROUND)
    groups = pack("p", [*made(9, "One", round=1), *made(9, "Two", round=2), *made(9), final])
    dealt = deal(groups, Order("seed", 0, (1,) * 9 + (2,) * 9 + (FINAL_ROUND,)), {})
    assert [category.round for category in dealt] == [1] * 9 + [2] * 9 + [FINAL_ROUND]
    assert {category.title.split()[0] for category in dealt[:9]} == {"One", "Made"}
    assert {category.title.split()[0] for category in dealt[9:18]} == {"Two", "Made"}
    assert dealt[18] == final
    assert "Final" not in kinds(groups, 27)


def test_nothing_repeats_until_all_has_been_dealt_and_then_never_beside_itself():
    groups, seen, titles = pack("p", made(10)), [], []
    for start in range(40):
        (category,) = deal(
            groups, Order("seed", start, (0,), seen=tuple(seen), titles=tuple(titles[-6:])), {}
        )
        assert category.title not in titles[-6:]
        seen.append(category.key)
        titles.append(category.title)
    assert len(set(seen[:10])) == 10


def test_two_categories_of_one_title_never_share_a_board():
    twins = [replace(c, title="Opera", clues=(Clue(c.title, "x"),) * 5) for c in made(50)]
    assert kinds(pack("p", twins + made(5)), 6).count("Opera") == 1


def test_a_library_with_no_finals_says_so():
    with pytest.raises(PackError, match="no finals"):
        deal(OWN, Order("seed", 0, (FINAL_ROUND,)), {})
