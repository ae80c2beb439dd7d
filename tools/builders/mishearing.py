"""Fit sounds.toml and mishearing.toml, in hostless/judge/data, to transcripts.

Each FILE is lines for `hostless try answers` with an `expect`: transcripts of responses, right for
their own clue and wrong for others. Such wrong ones are seldom close, so harder ones are added:
each response and its transcript is also said to the archive's clues whose responses sound nearest,
or share a word with it.
"""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from benches.judge import archive
from bootstrap.commands import ROOT, say
from hostless.clues import Clue
from hostless.judge import Room, Verdict, Via, judge_answer
from hostless.judge.answers import mishearing
from hostless.judge.answers.attempt import read_attempt
from hostless.judge.answers.key import read_key
from hostless.judge.answers.mishearing import Signs
from hostless.judge.answers.response import forms
from hostless.judge.english.words import ARTICLES, SMALL_WORDS, Words, without
from hostless.judge.sound import confusion
from hostless.judge.sound.confusion import SOUNDS, confusability, edit_cost, mistake
from hostless.judge.sound.sounds import phonemes

DATA = ROOT / "hostless" / "judge" / "data"
Case = tuple[str, Clue, str]
"""A category, a clue and what was said."""
Group = tuple[list[list[Signs]], bool, float]
"""Each case's ways of being misheard, whether the cases are right, and how much each counts."""

_NEAREST, _SHARING = 3, 2
_HARD_COUNTS = {"likely": (0.08, 0.3), "possible": (0.01, 0.02)}
"""How much a soundalike counts, as a transcript and as written. Asking again costs little."""
_RIDGE = 0.5
_PASSES, _STEPS = 3, 10
_PRIOR_COUNT = 25
"""How many sightings of a sound it takes to outweigh what is expected from how it is made."""
_RECOGNISABLE = 0.35


def fit_sounds(pairs: Iterable[tuple[str, str]]) -> dict[str, list[int]]:
    """For each sound, the surprise at hearing each other in its place, or none, in tenths."""
    seen: Counter[tuple[str, str]] = Counter()
    for heard, wanted in pairs:
        if heard != wanted and confusability(heard, wanted) > _RECOGNISABLE:
            seen.update(_aligned(heard, wanted))
    total = seen.total()
    chance = {x: (5 + sum(seen[x, y] for y in (*SOUNDS, ""))) / total for x in SOUNDS} | {"": 1}
    rows = {}
    for y in SOUNDS:
        prior = {x: math.exp(-4.5 * mistake(x, y)) * 2.5 * chance[x] ** 0.5 for x in SOUNDS}
        prior |= {y: 1, "": 0.6 * math.exp(-2.5 * mistake("", y))}
        counts = {x: seen[x, y] + _PRIOR_COUNT * p / sum(prior.values()) for x, p in prior.items()}
        rows[y] = [n / sum(counts.values()) / chance[x] for x, n in counts.items()]
    rows["nothing"] = [(seen[x, ""] + 90 * chance[x]) / total / chance[x] for x in SOUNDS]
    return {y: [round(-10 * math.log(odds)) for odds in row] for y, row in rows.items()}


def fit_weights(groups: list[Group]) -> dict[str, float]:
    """Logistic regression. A case's likeliest way depends on the weights, so it is repeated."""
    names = [*groups[0][0][0][0]]
    cases = [np.array([[*way.values()] for way in ways], float) for g in groups for ways in g[0]]
    is_right = np.array([label for some, label, _ in groups for _ in some], float)
    counts = np.array([count for some, _, count in groups for _ in some])
    weights = np.array([name == "evidence" for name in names], float)
    ridge = np.diag([_RIDGE * (name != "always") for name in names])
    for _ in range(_PASSES):
        signs = np.array([ways[np.argmax(ways @ weights)] for ways in cases])
        weights = np.zeros(len(names))
        for _ in range(_STEPS):
            chance = 1 / (1 + np.exp(-signs @ weights))
            slope = signs.T @ (counts * (is_right - chance)) - ridge @ weights
            curve = (signs.T * counts * chance * (1 - chance)) @ signs + ridge
            weights = weights + np.linalg.solve(curve, slope)
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def _aligned(heard: str, wanted: str) -> Iterator[tuple[str, str]]:
    """Each sound with the one that it was heard for, from the last to the first."""
    while heard or wanted:
        steps = {(heard[-1:], wanted[-1:]), (heard[-1:], ""), ("", wanted[-1:])} - {("", "")}
        _, x, y = min(
            (
                mistake(x, y) + edit_cost(heard.removesuffix(x), wanted.removesuffix(y), mistake),
                x,
                y,
            )
            for x, y in steps
        )
        yield x, y
        heard, wanted = heard.removesuffix(x), wanted.removesuffix(y)


def _sounds(case: Case) -> tuple[str, str]:
    """The sounds of the words that were heard otherwise than they are written."""
    title, clue, said = case
    key = read_key(clue, title)
    heard = without(read_attempt(said, key.response, key.held, Room()).answer, ARTICLES)
    a, b = ({*x} - {*y} for x, y in ((heard, key.response), (key.response, heard)))
    return (
        phonemes(" ".join(word for word in heard if word in a)),
        phonemes(" ".join(word for word in key.response if word in b)),
    )


def _words(clue: Clue) -> Words:
    return next((without(form.words, ARTICLES) for form in forms(clue.response)), ())


def _soundalikes(cases: list[Case], clues: list[tuple[str, Clue]]) -> Iterator[Case]:
    """For each clue that is easily confused, the transcript and then the written response."""
    by_sound = {phonemes(" ".join(_words(clue))): (title, clue) for title, clue in clues}
    by_word = defaultdict(list)
    for sound, (_, clue) in by_sound.items():
        for word in {*_words(clue)} - SMALL_WORDS:
            by_word[word].append(sound)
    for _, clue, said in cases:
        own = phonemes(" ".join(_words(clue)))
        sharing = [sound for word in _words(clue) for sound in by_word[word]]
        for sounds, most in (([*by_sound], _NEAREST), (sharing, _SHARING)):
            found = process.extract(own, sounds, scorer=Levenshtein.normalized_similarity, limit=9)
            for sound in [s for s, *_ in found if s not in own and own not in s][:most]:
                yield *by_sound[sound], said
                yield *by_sound[sound], clue.response


def _ways(cases: Iterable[Case]) -> Iterator[list[Signs]]:
    """For each case that only its sound can decide, the signs of each way to mishear it."""
    for title, clue, said in dict.fromkeys(cases):
        if judge_answer(clue, said, category=title, via=Via.TYPED).verdict is not Verdict.CORRECT:
            key = read_key(clue, title)
            if ways := [
                *mishearing.ways(read_attempt(said, key.response, key.held, Room()).readings, key)
            ]:
                yield ways


def _read(files: Iterable[Path]) -> tuple[list[Case], list[Case]]:
    right: list[Case] = []
    wrong: list[Case] = []
    for line in (json.loads(line) for f in files for line in f.read_text("utf-8").splitlines()):
        case = line.get("category", ""), Clue(line.get("clue", ""), line["answer"]), line["said"]
        (right if line["expect"] == ["correct"] else wrong).append(case)
    return right, wrong


def _rewrite(name: str, **tables: Mapping[str, object]) -> None:
    """Replace a file's last tables, and keep the comments and tables above them."""
    text = (DATA / name).read_text("utf-8").partition(f"\n[{next(iter(tables))}]")[0]
    for table, rows in tables.items():
        lines = (f"{key if key.isascii() else repr(key)} = {row}\n" for key, row in rows.items())
        text += f"\n[{table}]\n{''.join(lines)}"
    (DATA / name).write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        "tools/mishearing",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("archive", type=Path, help="a tab-separated season")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    given = parser.parse_args()
    right, wrong = _read(given.files)
    clues = [(one.title, clue) for one in archive.read(given.archive) for clue in one.clues]
    surprises = fit_sounds(map(_sounds, right))
    _rewrite("sounds.toml", surprises=surprises)
    confusion.SURPRISES.update(surprises)
    groups = [([*_ways(right)], True, 1.0), ([*_ways(wrong)], False, 1.0)]
    hard = [*_soundalikes(right, clues)]
    garbled, written = [*_ways(hard[::2])], [*_ways(hard[1::2])]
    tables = {
        bar: fit_weights([*groups, (garbled, False, first), (written, False, second)])
        for bar, (first, second) in _HARD_COUNTS.items()
    }
    _rewrite("mishearing.toml", **tables)
    say(f"Fitted to {len(right)} right transcripts and {len(wrong)} wrong ones.")


if __name__ == "__main__":
    main()
