"""A category's call for exact spelling, in every kind of file and throughout the library."""

import json
from contextlib import closing

import pytest
from msgspec.structs import replace

from hostless.cli.clues import check
from hostless.clues import Quiz
from hostless.library import Library, PackError, adopt
from hostless.library.importing.adding import import_files
from hostless.library.packs.export import export
from hostless.library.packs.written import Written
from hostless.library.suggestions import suggestions
from hostless.protocol import messages as m
from hostless.server.routes.uploads.jobs import Job, do
from hostless.store import Store
from tests.library import samples
from tests.library.importing.files import (
    BAKERY,
    EXPECTED,
    HEADER,
    RECORDS,
    ROWS,
    TOOLS,
    as_csv,
    as_json,
    as_xlsx,
    pairs,
    read,
)
from tests.show.table import Table

EXACT = samples.category().replace("\n", "\nexact = true\n", 1)
EXACT_FINAL = samples.FINAL + "exact = true\n"


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    """One shipped category, which is quicker to read than the real ones."""
    (tmp_path / "shipped").mkdir()
    (tmp_path / "shipped/one.toml").write_text(samples.HEADER + samples.category("Shipped"))
    monkeypatch.setattr("hostless.folders.CLUES", tmp_path / "shipped")


def marked(header, yes, no="", at=0):
    """A table in which one row of Bakery has the mark."""
    return [[*HEADER, header], *([*row, yes if n == at else no] for n, row in enumerate(ROWS))]


def nested(**bakery):
    clues = {t: [{"clue": c, "response": r} for c, r in each] for t, each in EXPECTED.items()}
    return [
        {"title": "Bakery", "clues": clues["Bakery"], **bakery},
        {"title": "Tools", "clues": clues["Tools"]},
    ]


def exact_titles(categories):
    return [category.title for category in categories if category.exact]


def held(data):
    with closing(Library.open(data)) as library:
        return list(library.categories())


def imported(data, text):
    (file := data.with_suffix(".toml")).write_text(text, encoding="utf-8")
    (report,) = import_files(data, [(file, file.name)])
    return report


def exported(data):
    with closing(Library.open(data)) as library:
        return "".join(export(library))


FILES = {
    **{f"{yes}": as_csv(marked("exact", yes)) for yes in ("yes", "TRUE", "x", "1", "Y", "✓", "Sí")},
    "on the last row": as_csv(marked("Exact spelling?", "Yes", "No", at=4)),
    "on every row": as_csv([[*HEADER, "Exact"], *([*r, int(r[0] == "Bakery")] for r in ROWS)]),
    "spelling: exact": as_csv(marked("Spelling", "exact")),
    "tick boxes": as_xlsx(Clues=[*marked("Exact", True, False), *[[None] * 4 + [False]] * 20]),
    "on a category's own row": as_csv(
        [
            [*HEADER, "exact"],
            ["Bakery", "", "", "", "x"],
            *(["", *r[1:]] for r in ROWS[:5]),
            *ROWS[5:],
        ]
    ),
    "on a heading": as_csv(
        [["Clue", "Response", "Exact"], ["Bakery", "", "x"], *BAKERY, ["Tools"], *TOOLS]
    ),
    "a record": as_json([RECORDS[0], RECORDS[1] | {"exactSpelling": True}, *RECORDS[2:]]),
    "records that say no": as_json([r | {"exact": r["category"] == "Bakery"} for r in RECORDS]),
    "nested": as_json({"categories": nested(exact=True)}),
    "nested, in words": as_json(nested(exact_spelling="yes")),
}


@pytest.mark.parametrize("name", FILES)
def test_a_mark_holds_for_its_category_and_no_other(tmp_path, name):
    categories, skipped = read(tmp_path, FILES[name])
    assert (pairs(categories), exact_titles(categories), skipped) == (EXPECTED, ["Bakery"], [])


def test_a_column_of_any_name_can_be_chosen(tmp_path):
    categories, _ = read(tmp_path, as_csv(marked("Dictée", "oui")), columns="exact=Dictée")
    assert exact_titles(categories) == ["Bakery"]


def test_a_mark_far_down_holds_for_every_part_of_a_long_category(tmp_path):
    rows = [["Words", f"The clue that is number {n}", f"mot {n}", ""] for n in range(400)]
    rows[-1][-1] = "x"
    categories, _ = read(tmp_path, as_csv([["Category", "Clue", "Response", "Spelling"], *rows]))
    assert exact_titles(categories) == ["Words"] * 40


@pytest.mark.parametrize("header", ["Spelling", "Exact spelling"])
def test_a_column_of_spellings_is_no_mark(tmp_path, header):
    categories, _ = read(tmp_path, as_csv([[*HEADER[:3], header], *ROWS]))
    assert (pairs(categories), exact_titles(categories)) == (EXPECTED, [])


def test_a_mark_that_is_neither_yes_nor_no_is_named(tmp_path):
    _, skipped = read(tmp_path, as_csv(marked("Exact", "mostly")))
    assert skipped[0].why == "its exact spelling must be yes or no, and is 'mostly'"
    with pytest.raises(PackError, match=r"Cafés.*'exact' must be true or false"):
        imported(tmp_path / "data", samples.HEADER + EXACT.replace("true", '"yes"'))


def test_it_comes_back_from_an_export(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    imported(old, samples.HEADER + EXACT + samples.category("Loose") + EXACT_FINAL)
    Written(old).save(samples.made(1, exact=True)[0])
    imported(new, exported(old))
    assert held(new) == held(old)
    assert sorted(exact_titles(held(new))) == ["Cafés", "Made 0", "Oceans"]


def test_it_leaves_the_key_as_it_was():
    (category,) = samples.made(1)
    assert replace(category, exact=True).key == category.key


@pytest.mark.parametrize("kept", ["shipped", "in the folder", "imported"])
def test_a_category_that_the_library_has_gains_it_and_never_loses_it(tmp_path, kept):
    data, title = tmp_path / "data", "Shipped" if kept == "shipped" else "Cafés"
    loose = samples.HEADER + samples.category(title)
    if kept == "in the folder":
        (data / "clues").mkdir(parents=True)
        (data / "clues/club.toml").write_text(loose, encoding="utf-8")
    imported(data, loose)
    exact = samples.HEADER + EXACT.replace("Cafés", title)
    assert [imported(data, exact).made_exact for _ in range(2)] == [1, 0]
    assert imported(data, loose + 'accept = ["merged"]\n').forms == 1
    adopt(data, "Clue 1", "Response 1", "adopted", "reject")
    assert exact_titles(held(data)) == [title]


def test_it_is_not_merged_onto_responses_that_are_spelled_otherwise(tmp_path):
    data = tmp_path / "data"
    imported(data, samples.PACK)
    report = imported(data, samples.HEADER + EXACT.replace("Response 2", "Réponse 2"))
    assert [(each.where, each.why) for each in report.skipped] == [
        ("exact spelling in Cafés", "the library's clue has another response, 'Response 2'")
    ]
    assert exact_titles(held(data)) == []


async def test_an_upload_shows_it_and_brings_it(tmp_path):
    (file := tmp_path / "sent").write_bytes(FILES["yes"])
    preview, brought = (
        do(Job(purpose, str(file), "sent", None, str(tmp_path)), lambda _: None)
        for purpose in ("preview", "bring")
    )
    assert [category["exact"] for category in preview.first] == [True, False]
    async with Store(tmp_path) as store:
        await store.save_brought("name", Quiz(rounds=(brought.categories,)), 0)
        assert exact_titles((await store.brought("name")).categories) == ["Bakery"]


def test_a_check_shows_it(tmp_path, capsys):
    (file := tmp_path / "quiz.csv").write_bytes(FILES["yes"])
    check(file)
    assert "Bakery (exact spelling)" in capsys.readouterr().out
    check(file, as_json=True)
    shown = json.loads(capsys.readouterr().out)["categories"]
    assert [category.get("exact") for category in shown] == [True, None]


def test_a_suggestion_says_if_any_category_with_its_clue_is_exact(tmp_path):
    data = tmp_path / "data"
    table = Table(make_clue=lambda _, row: held(data)[0].clues[row]).start()
    table.pick()
    table.answer(table.ring[0], "trombone")
    table.console(m.Reverse(table.show.ruling.id))
    with closing(Library.open(data)) as library:
        assert [each.exact for each in suggestions([table.facts], library)] == [False]
        imported(data, samples.HEADER + EXACT)
        assert [each.exact for each in suggestions([table.facts], library)] == [True]
