"""Files as other quiz tools save them and as people type them, and the ways to misread one."""

import io

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from hostless.library import PackError
from hostless.library.importing import Ambiguous, cells
from tests.library.importing.files import as_csv, as_json, as_xlsx, pairs, read, zipped

YOUNG = [
    ("What is a young goat called?", "a kid"),
    ("Small and grey, which bird grows into a swan?", "a cygnet"),
    ("Which animal has a joey?", "the kangaroo"),
    ("Name the young of a frog.", "a tadpole"),
    ("Which insect starts as a maggot?", "the fly"),
]
TERMS = [
    ("a word that names a thing, place or person", "noun"),
    ("a word for an action", "verb"),
    ("a word that describes a noun", "adjective"),
    ("a stand-in for a noun", "pronoun"),
]
LONG = [
    ("What is fog?", "It is a cloud that lies on the ground, and this hides the view"),
    ("What is hail?", "Balls of ice that fall from a thundercloud"),
    ("What is frost?", "Ice that forms on cold things overnight"),
]
WRONG = ["a pup", "a calf", "the owl"]
STRAY = [("Two films?", '"Babe" and "Jaws"'), ('"Who hoots?', "an owl"), ("A foot?", '12"')]
TENS = [(f"What is {n} times ten?", f"{n}0") for n in range(1, 6)]


def typed(pattern, clues=YOUNG, end="\n"):
    return end.join(pattern.format(*clue, n=n) for n, clue in enumerate(clues, 1)).encode()


def clues_of(folder, content, **options):
    categories, skipped = read(folder, content, doubtful=True, **options)
    assert skipped == []
    return [clue for category in categories for clue in category.clues]


def said(folder, content, **options):
    return [(clue.text, clue.response) for clue in clues_of(folder, content, **options)]


PLAIN = {
    **{
        f"typed as {pattern!r}": (typed(pattern), YOUNG)
        for pattern in (
            *("{} - {}", "{} \u2013 {}", "{}—{}", "{n}. {} - {}", "- {} = {}", "{} => {}"),
            *("{}::{}", "{}||{}", "{},{}", "{}, {}", "{}\t{}", "{}\t**{}**"),
            *("Q: {}\nA: {}", "Q{n}. {}\nA{n}. {}\n", "**Q{n}:** {}\n**Answer:** {}\n"),
            *("{} Answer: {}", "Q: {} A: {}", "{n}. {} (Answer: {})", "Q{n}. {} - {}"),
            *("{n}.\t{} - {}", "{n}.\t{}\nAnswer:\t{}", "Q - {}\nA - {}\n", "Q: {}\nAnswer:\n{}\n"),
            *("{n}) {}\nAnswer: {}\n", "{}\nANSWER: {}", "Question {n}: {}\n\nAnswer {n}: {}\n"),
        )
    },
    "only a question mark between": (typed("{n}. {} {}", YOUNG[:3]), YOUNG[:3]),
    "in brackets": (typed("{} ({})", YOUNG[:3]), YOUNG[:3]),
    "after a row of dots": (typed("{} ..... {}", YOUNG[:3]), YOUNG[:3]),
    "brackets of its own": (typed("{} - {}", [*YOUNG, ("The origin?", "(0, 0)")]),
                            [*YOUNG, ("The origin?", "(0, 0)")]),
    "a title above the numbers": (b"Quiz - 12 May\n" + typed("{n}. {} - {}") + b"\nA pup - a dog",
                                  [*YOUNG, ("A pup", "a dog")]),
    "a wrapped line": (typed("{n}. {} - {}").replace(b"bird ", b"bird\n"), YOUNG),
    "a dash within, and another after": (
        typed("{} - {}") + "\n9 - 2? \u2013 7".encode(), [*YOUNG, ("9 - 2?", "7")]),
    "stray quotes": (typed("{}\t{}", [*YOUNG, *STRAY]), [*YOUNG, *STRAY]),
    "inches": (typed('"{}","{}"', [*YOUNG, ('Is 12" a foot?', "yes")]),
               [*YOUNG, ('Is 12" a foot?', "yes")]),
    "round numbers": (as_csv(TENS), TENS),
    "a header above orders": (as_csv([("Tasg", "Ateb"), *YOUNG]), YOUNG),
    "dashes of all sorts": (
        typed("{} - {}").replace(b" - the f", b"-the f")
        .replace(b" - a kid", "\xa0\u2013 a kid".encode()),
        YOUNG,
    ),
    "a dash within": (typed("{} - {}", [*YOUNG, ("9 - 2?", "7")]), [*YOUNG, ("9 - 2?", "7")]),
    "commas under a header": (b"Question,Answer\n" + typed("{},{}"), YOUNG),
    "a number with a comma": (typed("{},{}", [*YOUNG, ("Ten cubed?", "1,000")]),
                              [*YOUNG, ("Ten cubed?", "1,000")]),
    "inner quotes": (b'q,a\n"In "Babe", who herds?","a pig, "Babe""\n', [
        ('In "Babe", who herds?', 'a pig, "Babe"')]),
    "in a fence": (b"```csv\n" + as_csv([("Question", "Answer"), *YOUNG]) + b"```", YOUNG),
    "a header in Welsh": (as_csv([("Cwestiwn", "Ateb"), *YOUNG[:3]]), YOUNG[:3]),
    "a school term": (as_csv([("Term", "Question", "Answer"), *((1, *c) for c in YOUNG)]), YOUNG),
    "ragged, with dashes": (
        as_csv([("Question", "Answer", "Source", "Page"), *(
            (*clue, "Zoo - a guide", *[7] * (n % 2)) for n, clue in enumerate(YOUNG)
        )]), YOUNG),
    "markdown": (b"| Question | Answer |\n|---|:---|\n" + typed("| {} | {} |"), YOUNG),
    **{
        f"quizlet {within!r} {between!r}": (typed(f"{{1}}{within}{{0}}", TERMS, between), TERMS)
        for within, between in (
            *(("\t", "\n"), (",", "\n"), (" - ", "\n\n"), ("###", "\n"), (": ", "\n")),
            *(("\t", ";"), (",", ";"), ("---", ";;"), (" - ", "|")),
        )
    },
    "terms and definitions": (as_csv([("Term", "Definition"), *(t[::-1] for t in TERMS)]), TERMS),
    "long backs": (typed("{}\t{}", LONG), LONG),
    **{
        f"long responses under {header}": (as_csv([header, *LONG]), LONG)
        for header in (("Question", "Answer"), ("Clue", "Response"), ("Front", "Back"))
    },
    "short clues under a header": (as_csv([("Q", "A"), *(t[::-1] for t in TERMS)]),
                                   [t[::-1] for t in TERMS]),
    "a hint": (as_csv([("Question", "Clue", "Answer"), *((c, "Think", r) for c, r in YOUNG)]),
               YOUNG),
    "half a header": (as_csv([("Riddle", "Answer"), *YOUNG]), YOUNG),
    "anki": (b"#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n"
             b"#tags column:5\n# Ours\n"
             + typed("x{n};Basic;<div>{}</div>;{}[sound:a.mp3];zoo"), YOUNG),
    "anki's cloze": (
        b"#separator:tab\n{{c1::Oslo}} is in {{c2::Norway::country}}\tMore\nA fox's home\ta den",
        [("____ is in Norway", "Oslo"), ("Oslo is in ____ (country)", "Norway"),
         ("A fox's home", "a den")],
    ),
    "an older cloze": (b"Bees make {{c1::honey}}, too\t\n", [("Bees make ____, too", "honey")]),
    "json by question": (as_json(dict(YOUNG)), YOUNG),
    "json under odd keys": (as_json({"deck": [{"ask": c, "say": r} for c, r in YOUNG]}), YOUNG),
}  # fmt: skip


@pytest.mark.parametrize("name", PLAIN)
def test_every_clue_is_read_whole_and_the_right_way_round(tmp_path, name):
    content, expected = PLAIN[name]
    assert said(tmp_path, content) == expected


def offered(n):
    return [*WRONG[: n % 4], YOUNG[n][1], *WRONG[n % 4 :]]


def table(header, mark):
    return [header, *([c, *offered(n), mark(n % 4, r)] for n, (c, r) in enumerate(YOUNG))]


def records(fields):
    return as_json([{"question": c, **fields(offered(n), n % 4)} for n, (c, _) in enumerate(YOUNG)])


def blocks(pattern, choice):
    lines = ["".join(map(choice.format, "ABCD", offered(n))) for n in range(len(YOUNG))]
    return "".join(
        pattern.format(clue=c, right=r, choices=lines[n], letter="ABCD"[n % 4])
        for n, (c, r) in enumerate(YOUNG)
    ).encode()


KAHOOT = [
    "Question - max 95 characters",
    *(f"Answer {n} - max 60 characters" for n in "1234"),
    "Correct answer(s) - choose at least one",
]
IN_ORDER = {
    "kahoot": as_xlsx(Sheet1=[["", "Quiz template"], *(
        [n or "", *row] for n, row in enumerate(table(KAHOOT, lambda at, _: at + 1))
    ), [6], [7]]),
    "letters": as_csv(table(["Question", *"ABCD", "Answer"], lambda at, _: "abcd"[at])),
    "labelled": as_csv(table(["Question", *"ABCD", "Correct"], lambda n, r: f"{'ABCD'[n]}) {r}")),
    "words": as_csv(table(["Question", *(f"Opt {n}" for n in "1234"), "Answer"], lambda _, r: r)),
    "one cell": as_csv([("Question", "Choices", "Answer"), *(
        (c, "; ".join(offered(n)), r) for n, (c, r) in enumerate(YOUNG)
    )]),
    "json from 0": records(lambda each, at: {"answers": each, "correct": at}),
    "json from 1": records(lambda each, at: {"options": each, "answer": at + 1}),
    "json by letter": records(
        lambda each, at: {"options": dict(zip("abcd", each, strict=True)), "answer": "abcd"[at]}
    ),
    "json ticked": records(
        lambda each, at: {"answers": [{"text": t, "correct": n == at} for n, t in enumerate(each)]}
    ),
    "opentriviaqa": blocks("\n#Q {clue}\n^ {right}\n{choices}", "{} {}\n"),
    "aiken": blocks("{clue}\n{choices}ANSWER: {letter}\n\n", "{}. {}\n"),
    "with its words": blocks("{clue}\n{choices}Answer: {letter} - {right}\n\n", "{}) {}\n"),
    "after dashes": blocks("{clue}\n{choices}Answer: {letter}\n\n", "{} - {}\n"),
    "on one line": blocks("{clue}\n{choices}\nAnswer: {letter}\n\n", "{}) {}  "),
    "in the clue": b"Question\tAnswer\n" + blocks("{clue}{choices}\t{letter}\n", " {}) {}"),
}  # fmt: skip


@pytest.mark.parametrize("name", IN_ORDER)
def test_choices_keep_the_order_that_the_file_gives(tmp_path, name):
    found = [(c.text, c.response, list(c.choices)) for c in clues_of(tmp_path, IN_ORDER[name])]
    assert found == [(*clue, offered(n)) for n, clue in enumerate(YOUNG)]


APART = {
    "wrong answers": ["Questions", "Correct Answers", *(f"Wrong answer {n}" for n in "123")],
    "one header for three": ["question", "correct_answer", "incorrect_answers"],
    "options without it": ["Question", "Answer", "Option A", "Option B", "Option C"],
    "chosen": None,
}


@pytest.mark.parametrize("name", APART)
def test_choices_do_not_give_away_a_response_that_was_listed_apart(tmp_path, name):
    content = as_csv([APART[name] or [], *([*clue, *WRONG] for clue in YOUNG)])
    columns = None if APART[name] else "clue=A,response=B,choices=C-E"
    categories, _ = read(tmp_path, content, columns=columns)
    assert pairs(categories) == {"quiz": YOUNG}
    assert [list(c.choices) for c in categories[0].clues] == [sorted([r, *WRONG]) for _, r in YOUNG]


def test_kahoot_counts_its_choices_even_when_they_are_digits(tmp_path):
    rows = [["Half of 4?", 4, 3, 2, 1, 3], ["A root of 1 or of 4?", 4, 3, 2, 1, "4, 3"]]
    found = clues_of(tmp_path, as_xlsx(Sheet1=[KAHOOT, *rows]))
    assert [(clue.response, clue.accept) for clue in found] == [("2", ()), ("1", ("2",))]


@pytest.mark.parametrize("mark", ["F", "1.3"])
def test_a_mark_that_names_no_choice_is_told(tmp_path, mark):
    rows = table(["Question", *"ABCD", "Answer"], lambda at, _: [*"ABC", mark][at])
    assert [each.why for each in read(tmp_path, as_csv(rows))[1]] == [f"it has no choice {mark}"]


@pytest.mark.parametrize("others", [("C", "D"), ("Answer 2", "Answer 3")])
def test_columns_that_may_be_anything_are_not_choices(tmp_path, others):
    content = as_csv([("Q", "Answer", *others), *((*clue, *WRONG[:2]) for clue in YOUNG)])
    assert [clue.choices for clue in clues_of(tmp_path, content)] == [()] * 5


def test_a_sheet_of_only_t_and_f_is_true_or_false(tmp_path):
    rows = [(f"This school has {n} floors.", "TF"[n % 2]) for n in range(6)]
    found = clues_of(tmp_path, as_csv([("Statement", "Answer"), *rows]))
    assert [(c.response, len(c.choices)) for c in found] == [("True", 2), ("False", 2)] * 3


def test_true_or_false_has_its_two_choices(tmp_path):
    rows = [("Bats are blind.", "FALSE"), ("T/F: owls hunt.", "T"), ("Cod swim.", "true")]
    rows += [("This word comes before teeth", "false"), YOUNG[0]]
    found = clues_of(tmp_path, as_csv([("Question", "Answer"), *rows]))
    both = ("True", "False")
    expected = [("False", both), ("True", both), ("True", both), ("false", ()), ("a kid", ())]
    assert [(clue.response, clue.choices) for clue in found] == expected


TITLED = {
    "a stray cell": (as_csv([("Question", "Answer", ""), (*YOUNG[0], "ok"), *YOUNG[1:]]), "quiz"),
    "remarks": (as_csv([("Question", "Answer", "By"), *((*c, "Ann") for c in YOUNG)]), "quiz"),
    "a year in a column": (as_csv([(1999, *clue) for clue in YOUNG]), "1999"),
    "a year as a heading": (as_csv([("Question", "Answer"), (1999,), *YOUNG]), "1999"),
    "a year as a sheet": (as_xlsx(**{"1999": [("Question", "Answer"), *YOUNG]}), "1999"),
    "a year as a key": (as_json({"1999": [{"q": c, "a": r} for c, r in YOUNG]}), "1999"),
    "a name beside an odd key": (
        as_json([{"stuff": [{"q": c, "a": r} for c, r in YOUNG], "name": "Zoo"}]), "Zoo"
    ),
    "a name under an odd key": (
        as_json([{"head": "Zoo", "id": 1, "qs": [{"q": c, "a": r} for c, r in YOUNG]}]), "Zoo"
    ),
    "a wrong choice": (as_csv([(*c, WRONG[n // 3]) for n, c in enumerate(YOUNG)]), "quiz"),
    "a card's tag": (as_csv([(*clue, "Zoo") for clue in YOUNG]), "Zoo"),
    "anki's deck": (b"#deck column:1\n" + typed("School::Zoo\t{}\t{}"), "Zoo"),
    "a typed heading": (b"Zoo\n\n" + typed("{} - {}"), "Zoo"),
    "a heading over labels": (b"Category: Zoo\n" + typed("Q: {}\nA: {}"), "Zoo"),
}  # fmt: skip


@pytest.mark.parametrize("name", TITLED)
def test_only_a_title_is_taken_for_the_category(tmp_path, name):
    content, title = TITLED[name]
    assert pairs(read(tmp_path, content)[0]) == {title: YOUNG}


@pytest.mark.parametrize(
    "rows",
    [
        [["Zoo", "multiple", *clue, *(f"{w} {clue[1]}" for w in WRONG)] for clue in YOUNG],
        [["Question", "Answer 1", "Answer 2"], *([*clue, "a pup"] for clue in YOUNG)],
        [["Answer", "Question"], *TERMS],
        [["Answer", "Question"], *(clue[::-1] for clue in LONG), ["It thaws", "Why melt ice?"]],
        [(f"Define {term}.", meaning) for meaning, term in TERMS],
        [(f"The quiz is on day {n}", "at eight.") for n in range(3)],
        *(
            [["Question", "Un", "Dau", "Answer"], *([*clue, "a pup", mark] for clue in YOUNG)]
            for mark in "A1"
        ),
        [["Aihe", "Arvo", "Vihje", "Ratkaisu"], *(["Sanat", 100, r, c] for c, r in TERMS)],
    ],
)
def test_where_it_is_unsure_it_asks(tmp_path, rows):
    with pytest.raises(Ambiguous):
        read(tmp_path, as_csv(rows))


def test_a_header_in_unknown_words_is_told_and_not_played(tmp_path):
    categories, (skipped,) = read(tmp_path, as_csv([("Câu hỏi", "Đáp án"), *YOUNG]))
    assert (pairs(categories), skipped.why) == ({"quiz": YOUNG}, "it looks like a header")


@pytest.mark.parametrize("right", ["*b) {1}", "b) {1} *", "b) {1} (correct)"])
def test_a_typed_choice_can_be_marked_as_right(tmp_path, right):
    clues = clues_of(tmp_path, typed(f"{{n}}. {{0}}\na) a pup\n{right}\nc) a calf\n"))
    assert [(c.text, c.response, c.choices) for c in clues] == [
        (text, response, ("a pup", response, "a calf")) for text, response in YOUNG
    ]


def test_a_response_that_follows_no_question_is_told(tmp_path):
    categories, (skipped,) = read(tmp_path, typed("Q: {}\nA: {}") + b"\nA: an owl")
    assert (pairs(categories), skipped.text) == ({"quiz": YOUNG}, "A: an owl")


def test_a_remark_under_a_response_is_no_title(tmp_path):
    content = typed("Q: {}\nA: {}\nExplanation: it is so.\n")
    assert pairs(read(tmp_path, content)[0]) == {"quiz": YOUNG}


@pytest.mark.parametrize("pattern", ["{} - {}", "{n}. {} - {}"])
def test_a_title_with_a_dash_is_no_clue(tmp_path, pattern):
    titles = {"Round 1 - On the farm": YOUNG[:3], "Round 2 - In the wild": YOUNG[3:]}
    content = b"".join(b"%s\n%s\n" % (t.encode(), typed(pattern, c)) for t, c in titles.items())
    assert pairs(read(tmp_path, content)[0]) == titles


def test_responses_in_a_list_of_their_own_are_refused_with_what_to_do(tmp_path):
    content = b"Questions\n" + typed("{n}. {0}") + b"\nAnswers\n" + typed("{n}. {1}")
    with pytest.raises(PackError, match="no response beside most of its lines"):
        read(tmp_path, content)


def test_choices_with_none_marked_are_not_all_accepted(tmp_path):
    content = records(lambda each, at: {"answers": each, "winner": at})
    with pytest.raises(Ambiguous, match="which of the choices"):
        read(tmp_path, content)
    assert said(tmp_path, content, columns="response=winner") == YOUNG


@pytest.mark.parametrize("last", ["", "Notes"])
def test_a_clue_that_a_spreadsheet_cut_in_two_is_told(tmp_path, last):
    rows = [("Question", "Answer", last), *YOUNG, ("Tall", " which bird runs?", "the emu")]
    categories, (skipped,) = read(tmp_path, as_xlsx(Sheet1=rows))
    assert (pairs(categories), "more cells" in skipped.why) == ({"quiz": YOUNG}, True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("YAML", typed("{}:\n- {}")),
        ("YAML", b"# Ours\nquestions:\n" + typed("  - question: {}\n    answer: {}")),
        ("YAML", typed("- q: {}\n  a: {}")),
        ("YAML", typed("{}: [{}]")),
        ("GIFT", typed("{} {{={} ~a pup,or not}}\n")),
        ("GIFT", b"// Ours\n::One:: Cod swim, mostly. {T}\n\n::Two:: Cod fly, mostly. {F}\n"),
        ("SIGame", zipped({"content.xml": "<package/>"})),
        ("SIGame", b'<?xml version="1.0"?><package name="Zoo"/>'),
        ("Anki package", zipped({"collection.anki21": ""})),
    ],
)
def test_a_format_that_is_not_read_is_refused_by_name(tmp_path, name, content):
    with pytest.raises(PackError, match=name):
        read(tmp_path, content)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        *((same, same) for same in ("<b>", "<br>", "<b></b>", "What does <p> begin?")),
        *((same, same) for same in ("Use the <b> and </b> tags", "the <br> element")),
        ("<b>Bold</b><br>and <i>not", "Bold and not"),
        ("**Two** is 2**1**1", "Two is 2**1**1"),
        ("\x1b[32mGreen\x1b[0m", "Green"),
        ("one <br> two", "one two"),
        ("10<sup>-3</sup> of CO<sub>2</sub>", "10⁻³ of CO₂"),
        ("e<sup>x+y</sup> on the 4<sup>th</sup>", "e^(x+y) on the 4th"),
    ],
)
def test_tags_are_removed_only_where_they_are_styling(cell, text):
    assert cells.clean(cell) == text


def test_a_spreadsheets_raised_digits_stay_raised(tmp_path):
    book = openpyxl.Workbook()
    raised = TextBlock(InlineFont(vertAlign="superscript"), "3")
    book.active.append(["Question", "Answer"])
    book.active.append([CellRichText("What is 10", raised, "?"), 1000])
    book.save(out := io.BytesIO())
    assert said(tmp_path, out.getvalue()) == [("What is 10³?", "1000")]


def test_a_clue_whose_picture_is_missing_is_kept_and_marked(tmp_path):
    rows = [
        ("Whose call is this? [sound:owl.mp3]", "an owl", ""),
        ('<img src="emu.png">', "an emu", ""),
        ("Who flew this? https://example.org/kite.jpg", "Franklin", ""),
        ("Name the fish", "a cod", "cod.png"),
        ("The bridge seen here is in this city", "Sydney", ""),
        ("What does the <img> tag show?", "a picture", "none"),
    ]
    found = clues_of(tmp_path, as_csv([("Question", "Answer", "Image"), *rows]))
    assert [clue.text for clue in found[:3]] == [
        "Whose call is this?",
        "Name this.",
        "Who flew this?",
    ]
    assert [clue.lacks_media for clue in found] == [True] * 5 + [False]


@pytest.mark.parametrize(
    ("date", "aired"),
    [
        *(
            (date, "2024-01-16")
            for date in (
                *("2024-01-16", "2024-01-16T12:00:00Z", "20240116", "1/16/2024", "16/01/24"),
                *("16.01.2024", "Tuesday, January 16th, 2024", "16-Jan-24", "45307"),
            )
        ),
        ("3/1/2024", ""),
        ("2024", ""),
    ],
)
def test_an_air_date_is_kept_if_it_can_mean_only_one_day(tmp_path, date, aired):
    header = ("Show #", "Air Date", "Daily Double", "Category", "Question", "Answer")
    rows = [(9012, date, "yes" if n == 2 else "", "Zoo", *clue) for n, clue in enumerate(YOUNG)]
    (category,), _ = read(tmp_path, as_csv([header, *rows]))
    assert (category.aired, category.show, category.year) == (aired, "9012", 2024)
    assert [clue.daily_double for clue in category.clues] == [False, False, True, False, False]
