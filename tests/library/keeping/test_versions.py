"""Importing a file again after it has been corrected."""

import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from hostless.cli.clues import app
from hostless.library import PackError, Stats, adopt
from hostless.library.imported import changing
from hostless.library.keeping.versions import Difference
from tests.library.keeping.home import sheet
from tests.library.samples import open_to_guests

FIRST = sheet()
NEW_RESPONSE = FIRST.replace("Birds reply 2", "the wren")
NEW_CLUE = FIRST.replace("Birds clue 2", "A small brown bird")


@pytest.fixture(autouse=True)
def first(home):
    home.take(FIRST)


def test_the_same_file_again_adds_nothing_and_offers_nothing(home):
    report = home.take(FIRST, "renamed.csv")
    assert (report.known, report.resembles, list(home.packs())) == (3, None, ["imported/1"])


def test_a_corrected_response_is_offered_and_not_made(home):
    before = home.clues()
    changes = home.take(NEW_RESPONSE, "renamed.csv").resembles
    assert (changes.pack, changes.title, changes.unchanged) == ("imported/1", "quiz", 14)
    (change,) = changes.first
    assert change.differences == (Difference("response", "Birds reply 2", "the wren"),)
    assert (home.clues(), list(home.packs())) == (before, ["imported/1"])


def test_removing_the_old_version_leaves_the_new_one_whole(home):
    adopt(home.data, "Birds clue 0", "Birds reply 0", "mine", "accept")
    report = home.take(NEW_CLUE)
    assert (report.categories, report.known, report.resembles.pack) == (1, 2, "imported/1")
    with home.library() as library:
        assert library.stats() == Stats(5, 25, 1)
    with changing(home.data) as stored:
        stored.remove("imported/1")
    assert len(home.clues("imported/2")) == 15
    assert home.clues("imported/2")["Birds clue 0"].accept == ("mine",)


def test_an_unrelated_pack_keeps_the_category_that_it_shares(home):
    assert home.take(sheet(["Birds", "Tea", "Maps"]), "other.csv").resembles is None
    adopt(home.data, "Birds clue 0", "Birds reply 0", "mine", "accept")
    with changing(home.data) as stored:
        stored.remove("imported/1")
    assert [each.title for each in home.categories("imported/2")] == ["Birds", "Tea", "Maps"]
    assert home.clues("imported/2")["Birds clue 0"].accept == ("mine",)


def test_the_same_questions_with_all_new_responses_are_another_quiz(home):
    report = home.take(FIRST.replace("reply", "answer"))
    assert (report.categories, report.resembles, report.packs) == (3, None, ["imported/2"])


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (NEW_RESPONSE, (1, 0, 0, False)),
        (NEW_CLUE, (1, 0, 0, False)),
        (FIRST.replace("Birds,", "Fowl,"), (5, 0, 0, False)),
        (sheet(["Rivers", "Birds", "Tea"]), (0, 5, 5, False)),
        (sheet(["Stars", "Birds", "Rivers"]), (0, 0, 0, True)),
    ],
)
def test_a_replacement_is_the_file_with_the_adopted_forms(home, text, counts):
    adopt(home.data, "Birds clue 2", "Birds reply 2", "mine", "accept")
    changes = home.take(text, "other.csv", replace="imported/1").replaced
    assert (changes.changed, changes.added, changes.removed, changes.reordered) == counts
    clues = list(home.clues().values())
    assert [f"{c.text},{c.response}," for c in clues] == [
        line.split(",", 1)[1] for line in text.splitlines()[1:]
    ]
    assert [clue.accept for clue in clues] == [()] * 7 + [("mine",)] + [()] * 7
    assert [pack.label.title for pack in home.packs().values()] == ["quiz"]


def test_a_form_goes_if_only_the_old_file_gave_it_or_it_is_now_the_response(home):
    home.take(sheet(accept="from the file"), replace="imported/1")
    for form in ("The Wren", "a crow"):
        adopt(home.data, "Birds clue 2", "Birds reply 2", form, "reject")
    home.take(NEW_RESPONSE, replace="imported/1")
    clue = home.clues()["Birds clue 2"]
    assert (clue.accept, clue.reject) == ((), ("a crow",))


def test_a_pack_stays_open_to_guests_unless_nothing_of_it_is_left(home):
    open_to_guests(home.data, "imported/1")
    home.take(NEW_CLUE, replace="imported/1")
    home.take(sheet(["Secrets"]), replace="imported/1", keep=lambda _: False)
    assert home.packs()["imported/1"].open
    home.take(sheet(["Secrets"]), replace="imported/1")
    assert not home.packs()["imported/1"].open


@pytest.mark.parametrize(
    ("text", "pack"), [("", "imported/1"), (NEW_CLUE, "imported/2"), (NEW_CLUE, "shipped/one")]
)
def test_a_replacement_that_fails_changes_nothing(home, text, pack):
    before = home.categories()
    with pytest.raises(PackError):
        home.take(text, replace=pack)
    assert (home.categories(), len(home.packs())) == (before, 1)


def test_the_command_offers_and_then_replaces(home, monkeypatch):
    monkeypatch.setattr(os, "nice", lambda _: 0, raising=False)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    words = ["import", str(home.file(NEW_RESPONSE)), "--data", str(home.data)]
    assert "with --replace imported/1." in CliRunner().invoke(app, words).stdout
    said = CliRunner().invoke(app, [*words, "--replace", "imported/1"]).stdout
    assert "replaced 'quiz' (imported/1)" in said
    assert "response: was 'Birds reply 2', now 'the wren'" in said


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("typed", "packs"), [(b"y\n", 1), (b"\n", 2)])
def test_a_terminal_is_asked(home, typed, packs):
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed)
    words = ["-m", "hostless", "clues", "import", home.file(NEW_CLUE), "--data", home.data]
    subprocess.run([sys.executable, *words], stdin=terminal, stdout=terminal, check=True)
    os.close(keyboard)
    os.close(terminal)
    assert (len(home.packs()), "A small brown bird" in home.clues()) == (packs, packs == 1)
