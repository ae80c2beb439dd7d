"""Less tidy ways of keeping clues, each of which must read as the tidy one does."""

import csv
from base64 import b64encode
from urllib.parse import quote, quote_plus

import pytest

from hostless.library import PackError
from hostless.library.importing import Ambiguous, cells
from hostless.library.importing.formats import json_files
from tests.library.importing.files import (
    BAKERY,
    EXPECTED,
    GRID,
    HEADER,
    RECORDS,
    ROWS,
    TABLE,
    TOOLS,
    as_csv,
    as_json,
    as_xlsx,
    pairs,
    read,
)

LINES = [[line] for line in as_csv(TABLE).decode().splitlines()]
COLUMNS = dict(zip(HEADER, zip(*ROWS, strict=True), strict=True))
FINAL = ("Oceans", "This is the deepest of them", "the Pacific")


def sections(heading):
    return [
        ["", *row]
        for title, clues in EXPECTED.items()
        for row in ([heading.format(title)], ["Question", "Answer"], *clues)
    ]


def with_choices(headers, pointers):
    rows = [
        [t, c, *(("x", r, pointers[1]) if n % 2 else (r, "x", pointers[0]))]
        for n, (t, _, c, r) in enumerate(ROWS)
    ]
    return as_csv([["Category", "Question", *headers], *rows])


def trivia_db(encode):
    keys = ("type", "category", "question", "correct_answer")
    rows = (map(encode, ("multiple", t, c, r)) for t, _, c, r in ROWS)
    return as_json({"results": [dict(zip(keys, row, strict=True)) for row in rows]})


SAME = {
    "ditto marks": as_csv([HEADER, *([t if v == 200 else '"', v, *r] for t, v, *r in ROWS)]),
    "a header under each heading": as_csv(sections("{}")),
    "labelled headings": as_xlsx(Sheet1=sections("Category: {}")),
    "single quotes": as_csv(TABLE, quotechar="'", quoting=csv.QUOTE_ALL),
    "$1,000 without quotes": as_csv(TABLE).replace(b",1000,", b",$1,000,"),
    "all in the first column": as_xlsx(Sheet1=LINES),
    "each line quoted whole": as_csv(LINES),
    "opened in the wrong encoding": as_csv(TABLE).decode("cp1252").encode(),
    "question numbers": as_csv([["Category", "Question #", "Question", "Answer"], *ROWS]),
    "a date for each clue": as_csv(
        [[*HEADER, "Date"], *([*row, f"2024-03-{n}"] for n, row in enumerate(ROWS, 10))]
    ),
    **{
        style: as_csv([HEADER, *([t, style.format(v), *r] for t, v, *r in ROWS[::-1])])
        for style in ("USD {}", "{} dollars")
    },
    "a wager for a value": as_csv(TABLE).replace(b",600,", b",DD: $2500,"),
    "escaped styling": as_csv([HEADER, *([*r[:3], f"&lt;i&gt;{r[3]}&lt;/i&gt;"] for r in ROWS)]),
    "pasted styling": as_csv([HEADER, *([*r[:3], f"<i>{r[3]}<\\/i><o:p><!-- -->"] for r in ROWS)]),
    "the letter of a choice": with_choices(["A", "B", "Answer"], "AB"),
    "the number of a choice": with_choices(["Option 1", "Option 2", "Correct"], "12"),
    "cards, a sheet each": as_xlsx(**EXPECTED),
    "boards told apart by their sheets": as_xlsx(
        Clues=[["", "Bakery", "Tools", "Empty"], *([*r, f"x{r[0]}"] for r in GRID[1:6])],
        Key=[["", "Bakery", "Tools", "Empty"], *([*r, f"y{r[0]}"] for r in GRID[7:])],
    ),
    "responses in another order": as_csv([*GRID[:7], *GRID[:6:-1]]),
    "responses in other columns": as_csv([*GRID[:6], *([v, b, a] for v, a, b in GRID[6:])]),
    "a title like a header": as_csv([["Topic:", "All sorts", "Points:", 6000], *TABLE]),
    "kept as text by a formula": as_csv([HEADER, *([*r[:3], f'="{r[3]}"'] for r in ROWS)]),
    "kept as text by a mark": as_csv(TABLE).replace(b",100\r", b",'100\r"),
    "phrased in brackets": as_csv([HEADER, *([*r[:3], f"(What is) {r[3]}"] for r in ROWS)]),
    "json floats": as_json(RECORDS).replace(b'"100"', b"100.0"),
    "json pairs": as_json(EXPECTED),
    "json columns": as_json(COLUMNS),
    "json indexed columns": as_json({h: dict(enumerate(c)) for h, c in COLUMNS.items()}),
    "json titles apart": as_json({"categories": [*EXPECTED], "clues": [
        [{"question": c, "answer": r} for c, r in clues] for clues in EXPECTED.values()
    ]}),
    "trivia db, base64": trivia_db(lambda text: b64encode(text.encode()).decode()),
    "trivia db, url": trivia_db(quote),
    "trivia db, older url": trivia_db(quote_plus),
}  # fmt: skip


@pytest.mark.parametrize("name", SAME)
def test_it_reads_the_same(tmp_path, name):
    categories, skipped = read(tmp_path, SAME[name])
    found = {title: clues for title, clues in pairs(categories).items() if title != "Empty"}
    assert (found, skipped) == (EXPECTED, [])


@pytest.mark.parametrize("titles", [("Theme", "Money"), ("Questions", "Answers"), ("*Pop", "Text")])
def test_a_board_can_call_its_categories_anything(tmp_path, titles):
    rows = [[row[0], *titles] if isinstance(row[0], str) else row for row in GRID]
    assert pairs(read(tmp_path, as_csv(rows))[0]) == {titles[0]: BAKERY, titles[1]: TOOLS}


def test_a_missing_row_of_responses_moves_no_other(tmp_path):
    sixth = [[600, "A sixth loaf", "A sixth tool"], [600, "a bap", "a saw"]]
    categories, skipped = read(
        tmp_path, as_csv([*GRID[:6], sixth[0], GRID[6], *GRID[8:], sixth[1]])
    )
    assert pairs(categories)["Tools"] == [*TOOLS[1:], ("A sixth tool", "a saw")]
    assert [each.why for each in skipped] == ["it has no response"] * 2


FINALS = {
    "under headers": as_csv([*GRID, ["Final", "Category", "Clue", "Answer"], ["", *FINAL]]),
    "under a heading": as_csv([*GRID, ["Final Round"], ["Category", "Clue", "Answer"], FINAL]),
    "downwards": as_csv([*GRID, ["Final"], *zip(("Category", "Q", "A"), FINAL, strict=True)]),
    "in a list": as_csv([*TABLE, ["Final Round"], [FINAL[0], "", *FINAL[1:]]]),
    "on its own sheet": as_xlsx(Board=GRID, Final=[("Category", "Clue", "Answer"), FINAL]),
    "titled, in json": as_json(
        {
            "name": "Quiz",
            "clues": RECORDS,
            "final": dict(zip(("title", "q", "a"), FINAL, strict=True)),
        }
    ),
}


@pytest.mark.parametrize("name", FINALS)
def test_a_final_is_found_wherever_it_is_put(tmp_path, name):
    categories, skipped = read(tmp_path, FINALS[name])
    assert (pairs(categories), skipped) == (EXPECTED | {FINAL[0]: [FINAL[1:]]}, [])
    assert [each.title for each in categories if each.is_final] == [FINAL[0]]


def test_remarks_beside_an_unwritten_final_are_not_a_final(tmp_path):
    content = as_csv([*GRID, ["Final Jeopardy", "", "", "", "*note", "2026-02-01", "", "Ours"]])
    assert pairs(read(tmp_path, content)[0]) == EXPECTED


def test_a_sheet_can_name_its_round_or_only_be_the_last_draft(tmp_path):
    content = as_xlsx(**{"Round 2": TABLE[:6], "Final": [HEADER, *ROWS[5:]]})
    assert [(c.round, len(c.clues)) for c in read(tmp_path, content)[0]] == [(2, 5), (0, 5)]


def test_the_first_of_a_list_of_choices_is_not_taken_for_the_response(tmp_path):
    records = [{"question": clue, "answers": ["x", r], "correct": 1} for clue, r in TOOLS]
    categories, skipped = read(tmp_path, as_json(records))
    assert (categories, ["from 0 or from 1" in each.why for each in skipped]) == ([], [True] * 5)


def test_choices_that_are_digits_are_not_pointers(tmp_path):
    rows = [[f"Half of {2 * n}", 9, n, n] for n in range(1, 6)]
    (category,), _ = read(tmp_path, as_csv([["Question", "A", "B", "Answer"], *rows]))
    assert [clue.response for clue in category.clues] == list("12345")


@pytest.mark.parametrize(
    ("cell", "text"),
    [("The &lt;b&gt; tag", "The <b> tag"), ("SÃO TOMÉ", "SÃO TOMÉ"), ("and\\/or", "and\\/or")],
)
def test_what_only_looks_like_damage_is_kept(cell, text):
    assert cells.clean(cell) == text


@pytest.mark.parametrize("text", ["café", "“so”", "東京", "😊", "voilà tout", "Á", "£5"])
def test_text_that_was_opened_in_the_wrong_encoding_is_mended(text):
    garbled = text.encode().decode("sloppy-windows-1252")
    assert cells.clean(garbled) == cells.clean(garbled.replace("\xa0", " ")) == text


def test_a_table_saved_by_column_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(json_files, "MAX_ROWS_BY_COLUMN", 9)
    with pytest.raises(PackError, match="limit of 9 rows"):
        read(tmp_path, as_json(COLUMNS))


@pytest.mark.parametrize("columns", ["clue=A,response=B", "clue=1,response=2"])
def test_a_letter_or_a_number_is_a_place_whatever_the_headers_say(tmp_path, columns):
    rows = [[*clue, "", ""] for clue in TOOLS]
    content = as_csv([["Question", "Answer", "A", "1"], *rows])
    assert pairs(read(tmp_path, content, columns=columns)[0]) == {"quiz": TOOLS}


def test_only_the_command_line_is_advised_to_use_its_option(tmp_path):
    with pytest.raises(Ambiguous, match="--columns") as caught:
        read(tmp_path, as_csv([["Ann", "Bo"]] * 5))
    assert "--columns" not in caught.value.cause
