import json
import subprocess
import sys
from pathlib import Path

import pytest

SHARED_MATCHES = Path(__file__).parents[4] / "shared/cases/matches.jsonl"


def attempt(tmp_path, kind, cases, encoding="utf-8", newline="\n"):
    file = tmp_path / "cases.jsonl"
    lines = [c if isinstance(c, str) else json.dumps(c, ensure_ascii=False) for c in cases]
    file.write_text("\n".join(lines), encoding=encoding, newline=newline)
    done = subprocess.run(
        [sys.executable, "-m", "hostless", "try", kind, file], capture_output=True, text=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()], done


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_answers_however_the_file_was_saved(tmp_path, encoding, newline):
    case = {"category": "Drinks", "clue": "A French coffee", "answer": "café au lait"}
    cases = [case | {"said": "what is café au lait"}, "", case | {"said": "tea", "accept": None}]
    replies, done = attempt(tmp_path, "answers", cases, encoding, newline)
    assert ([reply["verdict"] for reply in replies], done.returncode) == (["correct", "wrong"], 0)


def test_answers_among_choices(tmp_path):
    case = {"answer": "Australia", "choices": ["Austria", "Australia"]}
    cases = [case | {"said": "bee"}, case | {"said": "Austria"}, case | {"said": "", "answer": "B"}]
    (by_letter, alike, _), done = attempt(tmp_path, "answers", cases)
    assert (by_letter["verdict"], alike["verdict"]) == ("correct", "wrong")
    assert "not one of the `choices`" in done.stdout + done.stderr


def test_picks(tmp_path):
    board = {"categories": ["Rivers", "Opera"], "values": [200, 400]}
    echo = {"said": "rivers for 200", "after": "Rivers, for 200."}
    named = {"said": "opera Priya 200", "names": ["Priya"]}
    cases = [board | case for case in ({"said": "opera for 400"}, {"said": "hello"}, echo, named)]
    assert attempt(tmp_path, "picks", cases)[0] == [
        {"column": 1, "row": 1},
        {"column": None, "row": None},
        {"column": None, "row": None},
        {"column": 1, "row": 0},
    ]


def test_a_bad_line_is_named_and_the_others_keep_their_places(tmp_path):
    def match(winner):
        return {"players": ["A", "B"], "clues": [{"column": 0, "row": 1, "winner": winner}]}

    replies, done = attempt(tmp_path, "matches", ["{", match("Z"), match("B")])
    assert replies[1:] == [
        {"error": "clue 1: Z is not in the ring."},
        {"rings": [{"A": 2800, "B": 3200}]},
    ]
    assert (done.returncode, "line 2: clue 1" in done.stderr) == (1, True)


@pytest.mark.skipif(not SHARED_MATCHES.exists(), reason="the reference matches are not here")
def test_matches_from_another_implementation_agree_after_every_clue(tmp_path):
    matches = [json.loads(line) for line in SHARED_MATCHES.read_text("utf-8").splitlines()]
    matches = [m for m in matches if m["name"].startswith(("tournament-", "arcade-", "played-"))]
    replies, _ = attempt(tmp_path, "matches", matches)
    assert len(replies) == 14
    assert replies == [{"rings": [clue["ring"] for clue in m["clues"]]} for m in matches]
