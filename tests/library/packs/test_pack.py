import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hostless.clues import Category, Clue
from hostless.layout import FINAL_ROUND
from hostless.library import PackError
from hostless.library.packs.pack import read_pack
from tests.library.samples import FINAL, HEADER, PACK, category


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("packs") / "club.toml"

    def read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_pack(path)

    return read


def test_every_field_is_read(read):
    pack = read(
        PACK.replace('"Cafés"', '"Cafés"\nnote = "Mind the cups."')
        + 'accept = ["a", "b", ""]\nprompt = ["c"]\nreject = ["d"]\n'
        + FINAL
    )
    (cafes,) = pack.categories
    assert (pack.title, pack.credit) == ("Club Night", "The quiz club")
    assert (cafes.title, cafes.note) == ("Cafés", "Mind the cups.")
    assert cafes.clues[0] == Clue("Clue 1", "Response 1")
    assert cafes.clues[4] == Clue("Clue 5", "Response 5", ("a", "b"), ("c",), ("d",))
    assert pack.finals == (
        Category("Oceans", (Clue("The deepest one.", "the Pacific"),), round=FINAL_ROUND),
    )


def test_wrapped_lines_and_combining_accents_read_as_plain_text(read):
    typed = PACK.replace('"Clue 1"', '"""\n  Clue\n\t1 """').replace("é", "e\u0301")
    assert read(typed) == read(PACK)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_however_it_was_saved_it_reads_the_same(read, encoding, bom, newline):
    assert read((bom + PACK.replace("\n", newline)).encode(encoding)) == read(PACK)


FAULTS = {
    "a pack must begin with the line: format = 3": PACK.replace("format = 1", "format = true"),
    "format 4 is newer": PACK.replace("format = 1", "format = 4\nrounds = 3"),
    "'credit' is missing": PACK.replace('credit = "The quiz club"', ""),
    "has no [[categories]]": HEADER,
    "'categories' must be a list of tables": HEADER + '[categories]\ntitle = "Tea"',
    "category 2 (Tea): needs 1 to 10 clues and has 0": PACK + category("Tea", 0),
    "category 1 (Tea): needs 1 to 10 clues and has 11": HEADER + category("Tea", 11),
    "category 1 (Cafés), clue 3: 'response' is empty": PACK.replace("Response 3", " "),
    "clue 2: 'response' must be text in quotes": PACK.replace('"Response 2"', "1984"),
    "clue 5: unknown key 'Acept'; did you mean 'accept'?": PACK + 'Acept = ["a"]',
    "clue 5: unknown key 'hint'; use text, response": PACK + "hint = 100",
    "clue 5: cannot be in row 4": PACK + "row = 4",
    "clue 6: cannot be in row 11": PACK
    + 'row = 10\n[[categories.clues]]\ntext = "a"\nresponse = "b"',
    "clue 5: 'choices' needs at least two entries, and one": PACK + 'choices = ["a", "b"]',
    "clue 5: 'media' must be the name that Hostless gave": PACK + 'media = "../a.jpg"',
    "final 1: 'aired' must be a date": PACK + FINAL + 'aired = "2024-02-30"',
    "clue 5: 'accept' must be a list": PACK + 'accept = "a"',
    "clue 5: an entry in 'reject' must be text": PACK + "reject = [[]]",
    "clue 5: 'prompt' has 21 entries; the limit is 20": PACK + f"prompt = {['a'] * 21}",
    "clue 1: 'text' holds a control character": PACK.replace("Clue 1", r"\u0007"),
    "final 1: 'category' is missing": PACK + FINAL.replace('category = "Oceans"', ""),
    "at line 7": PACK.replace('"Clue 1"', '"Clue 1'),
    "straight quotes": PACK.replace('"Clue 1"', "“Clue 1”"),
    "line 5 is not UTF-8 text; save the file as UTF-8": PACK.encode().replace(b"\xc3", b"\x81"),
    "is not UTF-16-LE text": PACK.encode("utf-16-le")[:-1],
    "nested too deeply": "a = " + "[\n" * 5000,
    "line 1 is over the limit of 4,000 characters": "a." * 5000 + "a = 1",
    "over the limit of 5 MB": PACK + "\n" * 5_000_000,
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_with_its_file_and_place(read, message):
    with pytest.raises(PackError, match=rf"club\.toml.*{re.escape(message)}"):
        read(FAULTS[message])


@pytest.mark.parametrize(("old", "limit"), [("Cafés", 60), ("Clue 1", 400), ("Response 1", 120)])
def test_text_may_reach_its_limit_but_not_pass_it(read, old, limit):
    assert "x" * limit in repr(read(PACK.replace(old, "x" * limit)))
    with pytest.raises(PackError, match=f"has {limit + 1} characters; the limit is {limit}"):
        read(PACK.replace(old, "x" * (limit + 1)))


def test_a_file_that_cannot_be_opened_is_named(tmp_path):
    with pytest.raises(PackError, match=r"gone\.toml: cannot be read"):
        read_pack(tmp_path / "gone.toml")


@settings(derandomize=True, deadline=None, max_examples=200)
@given(at=st.integers(0, len(PACK)), cut=st.integers(0, 30), junk=st.binary(max_size=4))
def test_a_damaged_pack_is_read_whole_or_refused_in_one_line(read, at, cut, junk):
    raw = PACK.encode()
    try:
        outcome = read(raw[:at] + junk + raw[at + cut :])
    except PackError as error:
        outcome = str(error)
    if isinstance(outcome, str):
        assert "club.toml" in outcome
        assert "\n" not in outcome
    else:
        assert [each.clues for each in outcome.categories] != [()]


def test_the_manuals_example_is_a_pack(read):
    manual = (Path(__file__).parents[3] / "docs" / "clues.md").read_text(encoding="utf-8")
    pack = read(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert (len(pack.categories), len(pack.finals)) == (1, 1)
