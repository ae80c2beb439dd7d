"""The host's report on a finished match, by pupil and by clue, from its record."""

from collections import defaultdict
from collections.abc import Sequence

from hostless.protocol.report import CategoryAnswers, ClueReport, GivenAnswer, PupilReport, Report
from hostless.protocol.standings import Row, Standings
from hostless.show.facts import Benched, Fact, Picked, Pressed, Ruled, settlements
from hostless.views.finished.standings import for_standings


def for_report(code: str, match: str, facts: Sequence[Fact]) -> Report:
    standings, clues = for_standings(code, match, facts), _clues(facts)
    pupils = [_pupil(row, standings, clues) for row in standings.rows]
    pupils.sort(key=lambda pupil: (pupil.team.casefold(), pupil.name.casefold()))
    return Report(code, match, standings.mode, standings.ended, pupils, clues)


def _clues(facts: Sequence[Fact]) -> list[ClueReport]:
    picks = {fact.clue: fact for fact in facts if isinstance(fact, Picked)}
    last = {fact.clue: fact for fact in facts if isinstance(fact, Ruled)}
    benched = {fact.clue: fact.answers for fact in facts if isinstance(fact, Benched)}
    settled, buzzed = {ruling.clue for ruling in settlements(facts)}, _buzzed(facts)
    # A miss counts even if the match was ended before its clue was over.
    counted = (ruling for ruling in last.values() if ruling.clue in settled or ruling.answers)
    clues = []
    for number, ruling in enumerate(counted, 1):
        pick = picks[ruling.clue]
        bench = benched.get(pick.clue, {}) if pick.clue in settled else {}
        clues.append(
            ClueReport(
                number=number,
                title=pick.title,
                value=pick.value,
                text=pick.text,
                response=pick.response,
                kind=None if ruling.kind == "race" else ruling.kind,
                buzzed=buzzed[pick.clue],
                answers=[
                    GivenAnswer(number, a.answerer, a.correct, a.heard) for a in ruling.answers
                ],
                bench_right=sum(answer.correct for answer in bench.values()),
                bench_answers=len(bench),
            )
        )
    return clues


def _buzzed(facts: Sequence[Fact]) -> dict[int, list[str]]:
    """Who pressed in time, by clue."""
    buzzed: dict[int, list[str]] = defaultdict(list)
    for fact in facts:
        if isinstance(fact, Picked):
            live = buzzed[fact.clue]
        elif isinstance(fact, Pressed) and fact.ms >= 0 and fact.player not in live:
            live.append(fact.player)
    return buzzed


def _pupil(row: Row, standings: Standings, clues: Sequence[ClueReport]) -> PupilReport:
    answers = [answer for clue in clues for answer in clue.answers if answer.player == row.player]
    marks: dict[str, list[bool]] = defaultdict(list)
    for answer in answers:
        marks[clues[answer.clue - 1].title].append(answer.correct)
    categories = [CategoryAnswers(t, m.count(True), m.count(False)) for t, m in marks.items()]
    bench = next((each for each in standings.bench if each.player == row.player), None)
    return PupilReport(
        player=row.player,
        name=row.name,
        team=next((team.name for team in standings.teams if team.team == row.team), ""),
        robot=row.robot,
        removed=row.removed,
        buzzes=row.attempts,
        right=sum(category.right for category in categories),
        wrong=sum(category.wrong for category in categories),
        categories=categories,
        answers=answers,
        bench_right=bench.right if bench else 0,
        bench_answers=bench.answered if bench else 0,
    )
