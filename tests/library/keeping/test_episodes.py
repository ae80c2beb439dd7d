"""Replaying an episode, and dating an archive that was imported without its dates."""

import pytest

from hostless.clues import Clue, Quiz
from hostless.layout import FINAL_ROUND
from hostless.library import PackError, adopt
from hostless.library.imported import changing
from hostless.library.keeping.owned import edit_clue, save_board
from hostless.library.packs.export import pack_text
from hostless.library.quiz import Episode, SeveralEpisodes
from hostless.structs import replace
from tests.library.keeping.home import column
from tests.library.samples import open_to_guests


def game(day, show):
    about = {"year": 1999, "aired": f"1999-02-0{day}", "show": str(show)}
    gappy = column(f"Gaps {show}", 3, round=1, **about)
    gappy = replace(gappy, clues=(*gappy.clues[:2], replace(gappy.clues[2], row=4)))
    doubled = column(f"Zoo {show}", round=1, **about)
    clues = (replace(doubled.clues[0], value=100, daily_double=True), *doubled.clues[1:])
    first = (replace(doubled, clues=clues), gappy, column(f"Art {show}", round=1, **about))
    final = column(f"Last {show}", 1, round=FINAL_ROUND, **about)
    second = (column(f"Tea {show}", round=2, **about),)
    return Quiz(f"Show {show}, {about['aired']}", (first, second), final)


GAMES = [game(1, 10), game(2, 11), game(2, 12)]


def archive(games=GAMES):
    heading = 'format = 2\ntitle = "Archive"\ncredit = "Me"\narchive = true\n'
    return heading + "".join(pack_text(each).split("\n\n", 1)[1] for each in games)


def as_first_imported(home, games=GAMES):
    """Store games as the first release did: whole categories only, with no date, and no cells."""
    kept = [
        replace(c, clues=tuple(Clue(k.text, k.response) for k in c.clues), aired="", show="")
        for each in games
        for c in each.categories
        if c.is_final or len(c.clues) == 5
    ]
    with changing(home.data) as stored:
        stored.add("Old", "Me", kept, archive=None)


def episode(home, name, **options):
    with home.library() as library:
        return library.episode(name, **{"by_owner": True} | options)[0]


def test_an_episode_is_found_by_its_date_or_its_number(home):
    home.take(archive(), "a.toml")
    assert [episode(home, name) for name in ("1999-02-01", "#11", "12")] == GAMES
    with pytest.raises(SeveralEpisodes, match="one of these: 11, 12"):
        episode(home, "1999-02-02")
    with pytest.raises(PackError, match="They run from 1999-02-01 to 1999-02-02"):
        episode(home, "13")


def test_a_guest_has_only_the_episodes_of_open_packs(home):
    home.take(archive(GAMES[:1]), "a.toml")
    home.take(archive(GAMES[1:]), "b.toml")
    with pytest.raises(PackError, match="There are no episodes"):
        episode(home, "10", by_owner=False)
    open_to_guests(home.data, "imported/1")
    with home.library() as library:
        assert library.episodes(by_owner=False) == [Episode("1999-02-01", "10")]


def test_a_board_made_from_an_episode_does_not_stand_in_for_it(home):
    save_board(home.data, replace(GAMES[0], rounds=GAMES[0].rounds * 2))
    home.take(archive(), "a.toml")
    assert episode(home, "10") == GAMES[0]


def test_an_unplayed_episode_is_the_least_touched(home):
    home.take(archive(), "a.toml")
    keys = [[each.key for each in quiz.categories] for quiz in GAMES]
    assert episode(home, None, played={*keys[0], keys[2][0]}) == GAMES[1]
    assert episode(home, None, played={*keys[0], *keys[1], keys[2][0]}) == GAMES[2]
    with pytest.raises(PackError, match="Every episode has been played"):
        episode(home, None, played={key for each in keys for key in each})


@pytest.mark.parametrize("earlier", [[GAMES], [GAMES[:2]], [GAMES[:1], GAMES[1:]]])
def test_an_earlier_import_gains_its_dates_in_place(home, earlier):
    for games in earlier:
        as_first_imported(home, games)
    report = home.take(archive(), "a.toml")
    assert (report.dated, report.packs) == (4 * sum(map(len, earlier)), [])
    assert [episode(home, name) for name in ("10", "11", "12")] == GAMES
    before = home.packs()
    assert sum(pack.stats.categories for pack in before.values()) == 12
    again = home.take(archive(), "a.toml")
    assert (again.known, again.dated, home.packs()) == (15, 0, before)


def test_dating_keeps_adopted_forms_and_corrections(home):
    as_first_imported(home)
    adopt(home.data, "Zoo 10 clue 0", "Zoo 10 reply 0", "mine", "accept")
    was = home.clues()["Zoo 10 clue 1"]
    edit_clue(home.data, "imported/1", 1, 1, was, Clue("Reworded", "Corrected"))
    report = home.take(archive(), "a.toml")
    first, second, *_ = episode(home, "10").rounds[0][0].clues
    assert (first.accept, first.daily_double) == (("mine",), True)
    assert second == Clue("Reworded", "Corrected")
    assert (report.dated, home.packs()["imported/1"].stats.categories) == (12, 12)


def test_a_much_larger_archive_is_a_whole_pack_of_its_own(home):
    as_first_imported(home, GAMES[:1])
    assert home.take(archive(), "a.toml").packs == ["imported/2"]
    with home.library() as library:
        assert library.stats().categories == 1 + 12
    with changing(home.data) as stored:
        stored.remove("imported/1")
    assert episode(home, "10") == GAMES[0]
