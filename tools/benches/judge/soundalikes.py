"""Known wrong answers that are hard to refuse: other clues' responses that sound nearest."""

from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from hostless.clues import Clue
from hostless.judge import Verdict, judge_answer
from hostless.judge.english.words import ARTICLES, split, without
from hostless.judge.sound.sounds import phonemes

from ..figures import Figures, percent
from .spoken import ways_to_say

_NEAREST = 5


def score(clues: list[tuple[str, Clue]]) -> Figures:
    """Score the judge without the `reject` lists, which would hide its own mistakes."""
    responses = [ways_to_say(clue.response)[0] for _, clue in clues]
    by_sound = {_sound(response): response for response in responses}
    accepted = []
    for (title, clue), response in zip(clues, responses, strict=True):
        own, bare = _sound(response), replace(clue, reject=())
        others = [sound for sound in by_sound if sound != own]
        nearest = process.extract(
            own, others, scorer=Levenshtein.normalized_similarity, limit=_NEAREST
        )
        for sound, *_ in nearest:
            judgement = judge_answer(bare, f"what is {by_sound[sound]}", category=title)
            accepted.append(judgement.verdict is Verdict.CORRECT)
    return {"tries": len(accepted), "accepted": percent(accepted)}


def _sound(response: str) -> str:
    return phonemes(" ".join(without(split(response), ARTICLES)))
