"""`hostless leagues`, on a data folder with two finished matches."""

import json
from time import time

import pytest
from typer.testing import CliRunner

from hostless import cli
from hostless.errors import UserError
from hostless.protocol import messages as m
from hostless.store import Store
from hostless.structs import replace
from tests.show.table import RIGHT, Table

pytestmark = pytest.mark.slow


@pytest.fixture
def leagues(tmp_path):
    """Runs a command, with both matches in a league called Tuesdays."""

    def run(*words, typed=None):
        words = ["leagues", "--data", str(tmp_path), *words]
        done = CliRunner().invoke(cli._app, words, input=typed, catch_exceptions=False)
        return json.loads(done.stdout) if "--json" in words else done.stdout

    async def save(store):
        for match, names in {"aa11": "Ann =Bob Cy", "bb22": "Cy Ann Bobby"}.items():
            table = Table(0)
            first, second, _ = map(table.join, names.split())
            table.start()
            for cell, player in (((0, 2), first), ((1, 0), second)):
                table.pick(cell)
                table.answer(player, RIGHT)
            table.console(m.End())
            await store.commit(replace(table.show, match=match), table.facts, time() * 1000)

    Store(tmp_path).run_once(save)
    run("create", "Tuesdays")
    run("add", "tuesdays", "aa")
    run("add", "tuesdays", "https://quiz.example/standings/ROOM/bb22")
    return run


def table(leagues, *more):
    return {r["name"]: r["points"] for r in leagues("show", "Tuesdays", "--json", *more)["table"]}


def test_a_league_is_listed_shown_and_exported(leagues, tmp_path_factory):
    [listed] = leagues("--json")["leagues"]
    assert leagues("list").split() == ["CODE", "NAME", listed["code"], "Tuesdays"]
    assert table(leagues) == {"Ann": 5, "Cy": 4, "=Bob": 2, "Bobby": 1}
    assert "1      Ann     5       2       1" in leagues("show", listed["code"].lower())
    assert "1. Ann: 5 points" in leagues("export", "Tuesdays", "--format", "text")
    sheet = tmp_path_factory.mktemp("out") / "table.csv"
    leagues("export", "Tuesdays", "--out", str(sheet))
    assert "3,'=Bob,2,1,1,0," in sheet.read_text("utf-8-sig")


def test_a_person_has_a_history_and_a_rating(leagues):
    ann = leagues("person", "Tuesdays", "ann", "--json")
    assert sorted(night["points"] for night in ann["history"]) == [2, 3]
    assert len(ann["rating"]["history"]) == 2
    assert ["Cy", "1", "1", "0"] in map(str.split, leagues("person", "Tuesdays", "Ann").split("\n"))


def test_people_are_renamed_merged_and_removed(leagues):
    leagues("merge", "Tuesdays", "Bobby", "=Bob", "--yes")
    assert leagues("rename", "Tuesdays", "=Bob", "Bob", "--json")["change"]["name"] == "Bob"
    leagues("remove", "Tuesdays", "Cy", typed="n\n")
    assert table(leagues) == {"Ann": 5, "Cy": 4, "Bob": 3}
    leagues("remove", "Tuesdays", "Cy", typed="y\n")
    assert table(leagues) == {"Ann": 5, "Bob": 3}


def test_matches_are_voided_and_seasons_set(leagues):
    leagues("void", "Tuesdays", "bb")
    assert table(leagues) == {"Ann": 3, "=Bob": 2, "Cy": 1}
    leagues("restore", "Tuesdays", "bb22")
    leagues("set-season", "Tuesdays", "--best", "1")
    leagues("start-season", "Tuesdays", "--name", "Autumn")
    assert table(leagues) == table(leagues, "--season", "autumn") == {}
    assert table(leagues, "--season", "1") == {"Ann": 3, "Cy": 3, "=Bob": 2, "Bobby": 1}
    leagues("set-league", "Tuesdays", "--name", "Fridays", "--no-rate-juniors")
    assert leagues("show", "Fridays", "--json")["rate_juniors"] is False


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("show Mondays", "no league 'Mondays'"),
        ("show Tuesdays --season 4", "no season '4'"),
        ("person Tuesdays Zed", "no person 'Zed'"),
        ("void Tuesdays ROOM", "more than one match"),
        ("add Tuesdays aa11", "already in this league"),
        ("rename Tuesdays Cy ann", "already called ann"),
        ("set-season Tuesdays", "Give --name or --best"),
    ],
)
def test_a_mistake_is_named(leagues, words, why):
    with pytest.raises(UserError, match=why):
        leagues(*words.split())
