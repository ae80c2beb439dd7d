"""The judge's benchmark counts what it says it counts, on inputs that a match could hold."""

import json

import msgspec
import pytest

from hostless.library.packs.pack import MAX_FORMS, MAX_RESPONSE
from hostless.protocol import messages
from tools.bootstrap.commands import ROOT


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    from benches import judge

    return judge


def test_spoken_scores_count_lost_answers_and_second_tries_and_leave_out_typing(bench, tmp_path):
    lines = [
        {"said": "Lisbon", "expect": ["correct"]},
        {"said": "Madrid", "expect": ["correct"]},
        {"said": "Madrid", "expect": ["wrong"]},
        {"said": "Madrid", "expect": ["wrong"]},
        {"said": "Madrid", "expect": ["wrong"]},
        {"said": "", "expect": ["wrong"]},
        {"said": "Lisbon", "expect": ["wrong"], "via": "typed"},
    ]
    clue = {"answer": "Lisbon", "reject": ["Madrid"]}
    file = tmp_path / "cases.jsonl"
    file.write_text("\n".join(json.dumps(clue | line) for line in lines))
    cases = bench.cases.read(file)

    figures = bench.cases.score(cases, spoken=True)
    assert figures["spoken"]["right_ruled_wrong"] == 50
    assert figures["spoken"]["wrong_given_second_try"] == 25
    assert (figures["judge"]["wrong_accepted"], figures["spoken"]["wrong_accepted"]) == (20, 0)
    assert "spoken" not in bench.cases.score(cases, spoken=False)


def test_the_largest_cases_come_near_the_limits_and_keep_within_them(bench):
    for shape, cases in bench.largest.cases().items():
        for case in cases:
            lists = (case.accept, case.prompt, case.reject)
            assert [len(forms) for forms in lists] == [MAX_FORMS] * 3, shape
            lengths = [len(form) for forms in lists for form in forms]
            assert MAX_RESPONSE / 2 < min(lengths) <= max(lengths) <= MAX_RESPONSE, shape
            msgspec.convert(case.said, messages.Words)
            msgspec.convert(case.alternatives, messages.Alternatives)
        assert max(len(case.said) for case in cases) > 2 * MAX_RESPONSE, shape
