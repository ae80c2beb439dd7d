"""The voices' timeline. Lines are said in order, one at a time, each as soon as it is rendered."""

from collections.abc import Callable

from hostless.clues import Category
from hostless.show.draft import Draft
from hostless.show.inputs import Render, Rendered
from hostless.show.speaking import echo, lot, screens
from hostless.show.speaking.script import Line, Respelled, Script
from hostless.show.state import ClueInPlay, Cue, Show
from hostless.structs import replace

QUICK = (
    *("correct", "wrong", "be_specific", "say_again", "no_answer", "stumper"),
    *("pick_again", "host_picks"),
)
"""Events that play waits on. Devices fetch their lines ahead."""

SOUND = "sound"
"""The event of the cue that plays a clue's own sound."""
LOADING = "loading"
"""The event of a cue that is never heard. It holds a reading back while its media loads."""
READING = (LOADING, "lacks_media", "clue", "choice", SOUND)
REMARK = "remark_"
"""How the event of each line of commentary begins."""

_RENDER_TIMEOUT_MS = 3000
_LOADING_TIMEOUT_MS = 3000
GAP_MS = 120
_DECODING_MS = 70
# A screen that is late with a clip drops its first words, and a television is slow to decode one.
_SCREEN_DECODING_MS = 150
# A cue that leaves the view is cut off, and a device that started late is still playing it.
_KEPT_AFTER_MS = 1500


def say(draft: Draft, event: str, **fields: object) -> int | None:
    """Queue the next line for an event, and give its cue's id. Under a human host, say nothing."""
    if draft.show.human:
        return None
    key = lot.key_now(draft.show, draft.script, event)
    line = lot.line(draft.show, draft.script, key, **fields)
    said = draft.show.times_said | {key: draft.show.times_said.get(key, 0) + 1}
    cue = Cue(draft.new_id(), event, line.speaker, line.text, asked=draft.now)
    last = echo.last_lines(draft.show, line.text, fields)
    draft.show = replace(draft.show, cues=(*draft.show.cues, cue), last_lines=last, times_said=said)
    draft.effects.append(Render(cue.id, line, optional=is_remark(event)))
    return cue.id


def add(draft: Draft, event: str, text: str, clip: str | None, ms: int | None) -> None:
    """Queue a cue that no voice renders. Devices play it under a human host too."""
    cue = Cue(draft.new_id(), event, "mike", text, asked=draft.now, clip=clip, ms=ms)
    draft.show = replace(draft.show, cues=(*draft.show.cues, cue))


def next_line(show: Show, script: Script, event: str, **fields: object) -> Line:
    """The line that `say` would give for an event now."""
    return lot.line(show, script, lot.key_now(show, script, event), **fields)


def say_response(draft: Draft) -> None:
    play = draft.play
    say(draft, "response", response=Respelled.of(play.clue.response, play.respellings))


def introduce(draft: Draft, event: str, category: Category | ClueInPlay) -> None:
    """Read out a category, and warn the room if it asks for exact spelling."""
    say(draft, event, **heading(category))
    if category.exact:
        say(draft, "exact_spelling")


def heading(category: Category | ClueInPlay) -> dict[str, Respelled]:
    return {
        "title": Respelled.of(category.title, category.respellings),
        "note": Respelled.of(category.note, category.respellings),
    }


def is_remark(event: str) -> bool:
    return event.startswith(REMARK)


def cut(draft: Draft, unwanted: Callable[[Cue], bool] = lambda cue: True) -> None:
    draft.show = replace(draft.show, cues=tuple(c for c in draft.show.cues if not unwanted(c)))


def rendered(draft: Draft, result: Rendered) -> None:
    cues = list(draft.show.cues)
    for n, cue in enumerate(cues):
        if cue.id == result.cue and cue.ms is None:
            ms = result.ms if result.clip else _caption_ms(cue)
            cues[n] = replace(cue, clip=result.clip, ms=ms)
            draft.show = replace(draft.show, cues=tuple(cues))


def schedule(draft: Draft) -> None:
    """Give a start to each cue that can now have one, and forget those long finished."""
    cues, now = [], draft.now
    free: float | None = now
    for cue in draft.show.cues:
        if cue.at is None and free is not None:
            if cue.ms is None and now >= max(overdue_at(cue), free):
                cue = replace(cue, ms=_caption_ms(cue))
            if cue.ms is not None:
                cue = replace(cue, on_screen=screens.speaks(draft.show))
                at = max(free + GAP_MS * (free > now), now + lead(draft.show, cue))
                cue = replace(cue, at=round(at))
        free = None if cue.ends is None else max(cue.ends, now)
        if cue.ends is None or now < cue.ends + _KEPT_AFTER_MS:
            cues.append(cue)
    if tuple(cues) != draft.show.cues:
        draft.show = replace(draft.show, cues=tuple(cues))


def silence_from(show: Show, now: float) -> float | None:
    """When the voices will have finished, or None while a line is still being rendered."""
    if not show.cues:
        return now
    ends = show.cues[-1].ends
    return None if ends is None else max(ends, now)


def render_deadline(show: Show) -> float | None:
    """When the first line that is still being rendered goes on without its clip."""
    free = 0.0
    for cue in show.cues:
        if cue.ends is None:
            return max(overdue_at(cue), free)
        free = cue.ends
    return None


def overdue_at(cue: Cue) -> float:
    """When play stops waiting for a cue's clip, or for devices to load a clue's media."""
    return cue.asked + (_LOADING_TIMEOUT_MS if cue.event == LOADING else _RENDER_TIMEOUT_MS)


def lead(show: Show, cue: Cue | None = None) -> float:
    """The notice that the ring's devices need of an instant, and that a cue needs to start on time.

    Whatever plays a cue must hear of its clip, and then fetch it unless it has it already. A muted
    device arms on time, so it is fair to it only if the room's speaker is on time too.
    """
    ring = show.seats_of(*show.game.ring) if show.game else show.seats
    seats = [show.seats[seat_id] for seat_id in ring if show.seats[seat_id].online]
    needs = [seat.round_trip_ms for seat in seats]
    if cue:
        fetched = cue.event not in QUICK
        speakers = screens.audible(show) if cue.on_screen else seats
        decoding = _SCREEN_DECODING_MS if cue.on_screen and fetched else 0
        needs += [(1 + fetched) * s.round_trip_ms + s.latency_ms + decoding for s in speakers]
    return min(_DECODING_MS + max(needs, default=0), show.settings.host.lead_ms)


def _caption_ms(cue: Cue) -> int:
    """About as long as the line would take to say."""
    return 300 + 55 * len(cue.text)
