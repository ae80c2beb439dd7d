import csv
import datetime
import html
from random import Random

import pytest

from hostless.library import PackError
from hostless.library.importing import Ambiguous
from tests.library.importing.files import (
    BAKERY,
    EXPECTED,
    GRID,
    HEADER,
    RECORDS,
    ROWS,
    SHEET,
    TABLE,
    TOOLS,
    as_csv,
    as_json,
    as_xlsx,
    pairs,
    read,
    unzipped,
    zipped,
)

SWAPPED = [[title, value, response, clue] for title, value, clue, response in ROWS]
ONCE = [[title if value == 200 else None, value, *rest] for title, value, *rest in ROWS]
CLUES = {title: [{"clue": c, "answer": r} for c, r in clues] for title, clues in EXPECTED.items()}
NESTED = [{"clues": clues, "name": title, "image": "cover.png"} for title, clues in CLUES.items()]

SAME = {
    **{
        name: as_csv(TABLE, name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
    **{f"separator {mark!r}": as_csv(TABLE, delimiter=mark) for mark in ";\t|"},
    "declared separator": b"sep=;\r\n" + as_csv(TABLE, delimiter=";"),
    "old Mac lines": as_csv(TABLE, lineterminator="\r"),
    "backslashes": as_csv(TABLE, doublequote=False, escapechar="\\", quoting=csv.QUOTE_ALL),
    "title and gaps": as_csv([["Quiz, June"], [], HEADER, *ROWS[:3], ["", ""], *ROWS[3:]]),
    "margin": as_csv([["", *row] for row in TABLE]),
    "joined files": as_csv([HEADER, *ROWS[:5]]) + as_csv([HEADER, *ROWS[5:]], "utf-8-sig"),
    "shuffled": as_csv([HEADER, *Random(1).sample(ROWS, 10)]),
    "dollars": as_csv([HEADER, *([t, f"${v:,}", *rest] for t, v, *rest in ROWS[::-1])]),
    "no header": as_csv(ROWS),
    "no header, response first": as_csv(SWAPPED),
    "no header or values": as_csv([[t, *rest] for t, _, *rest in ROWS]),
    "no header, numbered": as_csv([[n, *row] for n, row in enumerate(ROWS, 1)]),
    "no header, named once": as_csv(ONCE),
    "strange header": as_csv([["Aihe", "Pisteet", "Vihje", "Vastaus"], *ROWS]),
    "answer is the clue": as_csv([["cat", "pts", "ANSWER", "QUESTION"], *ROWS]),
    "named once": as_csv([HEADER, *ONCE]),
    "named above": as_csv(
        [
            HEADER,
            ["Bakery"],
            *(["", *r[1:]] for r in ROWS[:5]),
            ["Tools"],
            *(["", *r[1:]] for r in ROWS[5:]),
        ]
    ),
    "headings between": as_csv([["Question", "Answer"], ["Bakery"], *BAKERY, ["Tools"], *TOOLS]),
    "named rounds": as_csv([["Round", "No.", "Question", "Answer"], *ROWS]),
    "phrased": as_csv([HEADER, *([*row[:3], f"What is {row[3]}?"] for row in ROWS)]),
    "html": as_csv(
        [HEADER, *([t, v, f"<p><i>{html.escape(c)}</i></p>", r] for t, v, c, r in ROWS)]
    ),
    "grid": as_csv(GRID),
    "grid, responses first": as_csv(GRID[6:] + GRID[:6]),
    "grid with a title": as_csv([["Our game"], [], *(["", *row] for row in GRID)], delimiter=";"),
    "grid, unlabelled": as_csv([["", *r[1:]] if isinstance(r[0], str) else r for r in GRID]),
    "xlsx": as_xlsx(Sheet1=[HEADER, *ONCE]),
    "xlsx grid on two sheets": as_xlsx(Clues=GRID[:6], Key=GRID[6:]),
    "xlsx sheet each": as_xlsx(**{t: [("Q", "A"), *clues] for t, clues in EXPECTED.items()}),
    "json": as_json(RECORDS),
    "json lines": b"\n".join(map(as_json, RECORDS)),
    "json in a fence": b"```json\n" + as_json(RECORDS, indent=1) + b"\n```\n",
    "json from pandas": as_json([{**r, "comment": float("nan")} for r in RECORDS]),
    "json utf-16": as_json(RECORDS).decode().encode("utf-16"),
    "json rows": as_json(TABLE),
    "json wrapped": as_json([{**r, "question": f"'{r['question']}'"} for r in RECORDS]),
    "json category objects": as_json(
        [{**r, "category": {"id": 4, "title": r["category"]}} for r in RECORDS]
    ),
    "json by title": as_json(CLUES),
    "json nested": as_json({"title": "Night", "rounds": [{"categories": NESTED}]}),
    "json by round": as_json({"double-jeopardy": NESTED}),
}


@pytest.mark.parametrize("name", SAME)
def test_however_it_is_saved_it_reads_the_same(tmp_path, name):
    categories, skipped = read(tmp_path, SAME[name])
    assert (pairs(categories), len(categories), skipped) == (EXPECTED, 2, [])


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *(("cp1252", words) for words in ("São Tomé", "Zürich", "café")),
        ("cp1252", "the “Bard’s” £5 — paid"),  # noqa: RUF001
        ("cp1252", "Ærø and Þingvellir"),
    ],
)
def test_one_accent_far_down_a_file_is_read(tmp_path, encoding, words):
    rows = [HEADER, *ROWS[5:] * 400, ["Last", "Final", "This is the very last clue", words]]
    assert read(tmp_path, as_csv(rows, encoding))[0][-1].clues[0].response == words


def test_a_stray_quote_spoils_no_other_row(tmp_path):
    rows = [HEADER, *(['"B" Things', *row[1:]] for row in ROWS[5:])]
    rows[2][2] = '"Never closed'
    categories, _ = read(tmp_path, "\n".join("\t".join(map(str, row)) for row in rows).encode())
    assert pairs(categories) == {'"B" Things': [tuple(row[2:]) for row in rows[1:]]}


def test_a_comma_outside_quotes_is_mended_or_told(tmp_path):
    content = as_csv(TABLE).replace(b"You drive", b"Bang, you drive").replace(b"It sh", b"So,it sh")
    categories, (skipped,) = read(tmp_path, content)
    assert pairs(categories)["Tools"][0] == ("Bang, you drive a nail with this", "a hammer")
    assert (skipped.where, "more cells" in skipped.why) == ("line 10 (Tools)", True)


def test_cells_read_as_the_sheet_shows_them(tmp_path):
    day = datetime.date(1969, 7, 20)
    shown = {
        "25%": (0.25, "0%"), "007": (7, "000"), "0.3": (0.1 + 0.2, "General"),
        "July 20, 1969": (day, "d/m/yyyy"), "July 20": (day, "d-mmm"),
    }  # fmt: skip
    rows = [[*row[:3], value] for row, (value, _) in zip(ROWS, shown.values(), strict=False)]

    def style(book):
        for row, (_, number_format) in enumerate(shown.values(), 2):
            book["Quiz"].cell(row, 4).number_format = number_format
        book["Draft"].sheet_state = "hidden"

    content = as_xlsx(style, Scores=[["Ann", 3], ["Bo", 4]], Quiz=[HEADER, *rows], Draft=TABLE)
    (category,), (skipped,) = read(tmp_path, content)
    assert [clue.response for clue in category.clues] == list(shown)
    assert skipped.where == "sheet 'Scores'"


def test_shared_text_rich_text_and_formulas_are_read_as_excel_saves_them(tmp_path):
    parts = unzipped(as_xlsx(Quiz=[HEADER, *ROWS[5:9]]))
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/more.xml" ContentType="{kind}"/>'.encode()
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        b"<Over", listed + b"<Over", 1
    )
    parts["xl/more.xml"] = (
        "<sst><si><t/></si><si><r><t>This spike </t></r><r><t>makes holes_x000D_in leather</t></r>"
        "<rPh><t>supaiku</t></rPh></si></sst>"
    )
    last = (
        b'<row><c/><c><f>B5+200</f><v>1000</v></c><c t="s"><v>1</v></c>'
        b'<c t="str"><f>Z1</f><v>an awl</v></c></row></sheetData>'
    )
    parts[SHEET] = parts[SHEET].replace(b"</sheetData>", last)
    assert pairs(read(tmp_path, zipped(parts))[0]) == {"Tools": TOOLS}


def test_a_formula_that_was_never_worked_out_is_not_a_response(tmp_path):
    _, skipped = read(tmp_path, as_xlsx(Quiz=[*TABLE[:-1], [*ROWS[-1][:3], "=1+1"]]))
    assert (skipped[0].where, skipped[0].why) == ("row 11 (Tools)", "it has no response")


ALIKE = [["Set", "Left", "Right"], *(["Twins", f"one {n}", f"two {n}"] for n in range(5))]


@pytest.mark.parametrize("columns", ["category=A,clue=C,response=B", "clue=right, Response=2"])
def test_columns_that_are_alike_need_choosing(tmp_path, columns):
    with pytest.raises(Ambiguous, match=r"^quiz\.dat: .*B and C are alike.*--columns") as caught:
        read(tmp_path, as_csv(ALIKE))
    assert caught.value.headers == ALIKE[0]
    categories, _ = read(tmp_path, as_csv(ALIKE), columns=columns)
    assert pairs(categories)["Twins"][0] == ("two 0", "one 0")


@pytest.mark.parametrize(
    ("columns", "cause"),
    [("clue=Z", "no column 'Z'"), ("clew=A", "cannot use"), ("clue=C,response=3", "two things")],
)
def test_a_bad_choice_of_columns_is_explained(tmp_path, columns, cause):
    with pytest.raises(PackError, match=cause):
        read(tmp_path, as_csv(TABLE), columns=columns)


@pytest.mark.parametrize(
    ("line", "clue"),
    [
        ("'Last','Final','It's a clue, of sorts','yes'", "It's a clue, of sorts"),
        (r'"Last","Final","Say \"hi\", in C:\dos","yes"', r'Say "hi", in C:\dos'),
        ('"Last" ,"Final" ,"One, two" ,"yes"', "One, two"),
        ('"Last",Final,"Hamlet" is a play,"yes"', '"Hamlet" is a play'),
    ],
)
def test_a_row_that_breaks_the_rules_of_quoting_is_read(tmp_path, line, clue):
    content = as_csv(TABLE, quotechar=line[0], quoting=csv.QUOTE_ALL) + line.encode()
    assert pairs(read(tmp_path, content)[0])["Last"] == [(clue, "yes")]
