"""Commentary: choosing the best remark on the match, and saying it only while it can be.

A remark is one line, or two: a second fact, or the other voice's reply. Play never waits for one.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hostless import games
from hostless.games import needs
from hostless.games.calls import Call
from hostless.games.moves import Take
from hostless.games.story import ALWAYS, Remark
from hostless.judge import quotes
from hostless.show.draft import Draft
from hostless.show.settings import Commentary
from hostless.show.speaking import commentary, cues, past
from hostless.show.speaking.script import Line, Script
from hostless.show.state import Cue, Remarked, Show
from hostless.show.state.stages import Answering, Intermission, Picking
from hostless.structs import replace

LONGEST_MS = 3000

_LEAST_WEIGHT: dict[Commentary, dict[int, int]] = {
    "quiet": {8: 80},
    "normal": {2: 90, 3: 65, 4: 45, 5: 0},
    "lively": {1: 50, 2: 25, 3: 0},
}
"""The weight that a remark needs, once this many clues have passed since the last."""
_BUSY_WEIGHT = 90
"""The least that it needs when the voices have something else to announce."""
_FRESH_WEIGHT = 30
"""Added to a kind that has not been heard in this match."""
_ECHO_MS = 4000
"""How long after the voices have finished a recogniser may still send their words."""
_REPLY_EVERY = 3
_PHOTO_FINISH_MS = range(2, 21)
_LETTER_MS, _FIGURE_MS, _COMMA_MS, _BREATH_MS = 50, 280, 300, 100


class _Part(NamedTuple):
    """One line of a remark."""

    event: str
    fields: dict[str, object]
    line: Line
    call: Call | None
    """What it claims. A reply claims nothing."""


def _from_the_game(show: Show) -> Iterable[Remark]:
    return games.of(show.game).remarks(show.game, show.story) if show.game else ()


def _photo_finish(show: Show) -> Iterator[Remark]:
    race = show.race
    if not (race and race.winner and show.story.turn and show.settings.rules.public_times):
        return
    winner = show.contestant_of(race.winner)
    rivals = [p for p in race.order(show.seed) if show.contestant_of(p) != winner]
    if rivals and winner == show.story.run.taker:
        gap = round(min(race.buzzes[p].ms for p in rivals) - race.buzzes[race.winner].ms)
        if gap in _PHOTO_FINISH_MS:
            yield Remark.of("photo_finish", winner, number=gap, weight=65, cool_down=12)


_SOURCES: tuple[Callable[[Show], Iterable[Remark]], ...] = (
    _from_the_game,
    _photo_finish,
    past.remarks,
)
"""All that remarks come from."""


def make(draft: Draft) -> tuple[Call, ...]:
    """Queue the best remark, if one is due, and give what it claims."""
    parts = _best(draft.show, draft.script)
    claims = tuple(part.call for part in parts if part.call)
    if parts:
        _drop(draft, draft.show.cues)
        for part in parts:
            cues.say(draft, part.event, **part.fields)
        kinds = draft.show.remarked.kinds | {call.line: draft.game.clues for call in claims}
        lines = tuple(part.line.text for part in parts)
        draft.show = replace(draft.show, remarked=Remarked(kinds, claims, lines))
    return claims


def foreseen(show: Show, script: Script) -> list[Line]:
    """The remark that would follow if the answer under way were right, to be rendered meanwhile.

    After any other ruling Mike gives the response, which leaves time enough.
    """
    if not (isinstance(show.stage, Answering) and show.game):
        return []
    draft = Draft(show, 0, script)
    draft.apply(Take(show.contestant_of(show.stage.player)))
    if isinstance(games.need(draft.game), needs.Finished):
        return []
    return [part.line for part in _best(draft.show, script)]


def review(draft: Draft) -> None:
    """Drop a remark that is no longer true or wanted, and any line of it too late or too long."""
    show = draft.show
    spoken = [cue for cue in show.cues if cues.is_remark(cue.event)]
    if not spoken:
        return
    if not (isinstance(show.stage, Picking | Intermission) and _is_still_true(show)):
        _drop(draft, spoken)
        return
    due, total = _unscheduled(show), -cues.GAP_MS
    for n, cue in enumerate(spoken):
        total += cues.GAP_MS + (cue.ms or 0)
        is_late = due is not None and due[0] is cue and due[1] <= draft.now
        if is_late or total > LONGEST_MS or (cue.ms is not None and not cue.clip):
            _drop(draft, spoken[n:])
            return


def deadline(show: Show) -> float | None:
    """When a line that is still being rendered must be dropped, so as to hold nothing up."""
    due = _unscheduled(show)
    return due[1] if due else None


def may_be_an_echo(show: Show, heard: Iterable[str], now: float) -> bool:
    """Whether a spoken pick came during this gap's remark, or soon after and in its words."""
    if not (show.game and show.game.clues in show.remarked.kinds.values()):
        return False
    spoken = [cue for cue in show.cues if cues.is_remark(cue.event)]
    begun = any(cue.at is not None and cue.at <= now for cue in spoken)
    unfinished = any(cue.ends is None or now < cue.ends for cue in spoken)
    if begun and unfinished:
        return True
    if show.stage.opens is not None and now > show.stage.opens + _ECHO_MS:
        return False
    titles = [show.deck.placed[column.category].title for column in show.game.board.columns]
    # A sum that ends a line runs into the hand-over.
    lines = [" ".join((line, *show.last_lines[-1:])) for line in show.remarked.lines]
    return any(quotes(words, line, titles) for words in heard for line in lines)


def _best(show: Show, script: Script) -> list[_Part]:
    if show.human or show.paused or show.game is None:
        return []
    clues, kinds = show.game.clues, show.remarked.kinds
    rested = [
        remark if remark.call.line in kinds else _fresh(remark)
        for remark in _true_remarks(show)
        if remark.call.line not in kinds or clues - kinds[remark.call.line] >= remark.cool_down
    ]
    rested.sort(key=lambda remark: remark.weight, reverse=True)
    least = _least_weight(show, clues - max(kinds.values(), default=0))
    for remark in rested:
        first = remark.weight >= least and _part(show, script, remark.call)
        if first and _fits(first):
            seconds = (p for p in _seconds(show, script, remark, rested) if p and _fits(first, p))
            return [first, second] if (second := next(seconds, None)) else [first]
    return []


def _fresh(remark: Remark) -> Remark:
    raised = min(remark.weight + _FRESH_WEIGHT, ALWAYS - 1)
    return replace(remark, weight=max(remark.weight, raised))


def _least_weight(show: Show, silence: int) -> int:
    bars = _LEAST_WEIGHT[show.settings.host.commentary]
    least = min((weight for clues, weight in bars.items() if silence >= clues), default=ALWAYS)
    return max(least, _BUSY_WEIGHT) if show.story.turn and show.story.turn.eventful else least


def _seconds(
    show: Show, script: Script, first: Remark, rested: list[Remark]
) -> Iterator[_Part | None]:
    """What could follow a remark: a fact about somebody else, or now and then, a reply."""
    named = {*first.call.contestants, first.call.by}
    for other in rested:
        if other.call.line != first.call.line and named.isdisjoint(other.call.contestants):
            yield _part(show, script, other.call, "_too")
    is_due = show.game is not None and show.game.clues % _REPLY_EVERY == 0
    if is_due and (reply := _part(show, script, first.call, "_reply")):
        yield reply._replace(call=None)


def _part(show: Show, script: Script, call: Call, suffix: str = "") -> _Part | None:
    event = f"{cues.REMARK}{call.line}{suffix}"
    if script.key(show.settings.rules.game, event) not in script.parts:
        return None
    _, fields = commentary.filled(show, call)
    return _Part(event, fields, cues.next_line(show, script, event, **fields), call)


def _fits(*parts: _Part) -> bool:
    """A guess, so that a long name gets a shorter remark. `review` holds the clips to the limit."""
    text = " ".join(part.line.spoken for part in parts)
    figures = sum(letter in "123456789" for letter in text) + text.count("00")
    letters = sum(not letter.isdigit() for letter in text)
    pauses = _BREATH_MS * len(parts) + _COMMA_MS * text.count(", ")
    return _LETTER_MS * letters + _FIGURE_MS * figures + pauses <= LONGEST_MS


def _true_remarks(show: Show) -> list[Remark]:
    return [remark for source in _SOURCES for remark in source(show)]


def _is_still_true(show: Show) -> bool:
    return set(show.remarked.claims) <= {remark.call for remark in _true_remarks(show)}


def _unscheduled(show: Show) -> tuple[Cue, float] | None:
    """The next cue to be given a start, if it is a remark's, and when it is too late for one."""
    free = 0.0
    for cue in show.cues:
        if cue.ends is None:
            if not cues.is_remark(cue.event):
                return None
            # A clip from the cache comes in the same instant as its request.
            return cue, max(cue.asked + 1, free + cues.GAP_MS - cues.lead(show, cue))
        free = cue.ends
    return None


def _drop(draft: Draft, these: Iterable[Cue]) -> None:
    unwanted = {cue.id for cue in these if cues.is_remark(cue.event)}
    cues.cut(draft, lambda cue: cue.id in unwanted)
