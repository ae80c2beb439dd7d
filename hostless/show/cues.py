"""The voices' timeline. Lines are said in order, one at a time, each as soon as it is rendered."""

from collections.abc import Callable
from zlib import crc32

from msgspec.structs import replace

from hostless.clues import Category
from hostless.show import screens
from hostless.show.inputs import Render, Rendered
from hostless.show.scene import Scene
from hostless.show.script import Line, Respelled, Script
from hostless.show.state import Cue, Play, Show

QUICK = ("correct", "wrong", "pick_again", "be_specific", "no_answer", "stumper", "host_picks")
"""Events that play waits on. Devices fetch their lines ahead."""

_RENDER_PATIENCE_MS = 3000
_BREATH_MS = 120
_DECODING_MS = 70
# A screen that is late with a clip drops its first words, and a television is slow to decode one.
_SCREEN_DECODING_MS = 150
# A cue that leaves the view is cut off, and a device that started late is still playing it.
_KEPT_AFTER_MS = 1500


def say(scene: Scene, event: str, **fields: object) -> int | None:
    """Queue the next line for an event, and give its cue's id. Under a human host, say nothing."""
    if scene.show.human:
        return None
    takes = scene.show.takes
    line = next_line(scene.show, scene.script, event, **fields)
    cue = Cue(scene.new_id(), event, line.speaker, line.text, asked=scene.now)
    scene.set(cues=(*scene.show.cues, cue), takes=takes | {event: takes.get(event, 0) + 1})
    scene.effects.append(Render(cue.id, line))
    return cue.id


def next_line(show: Show, script: Script, event: str, **fields: object) -> Line:
    first = crc32(show.match.encode())  # So that matches do not all open alike.
    return script.line(
        script.key(show.settings.rules.game, event), first + show.takes.get(event, 0), **fields
    )


def say_response(scene: Scene) -> None:
    play = scene.play
    say(scene, "response", response=Respelled.of(play.clue.response, play.respellings))


def heading(category: Category | Play) -> dict[str, Respelled]:
    return {
        "title": Respelled.of(category.title, category.respellings),
        "note": Respelled.of(category.note, category.respellings),
    }


def cut(scene: Scene, unwanted: Callable[[Cue], bool] = lambda cue: True) -> None:
    scene.set(cues=tuple(cue for cue in scene.show.cues if not unwanted(cue)))


def rendered(scene: Scene, result: Rendered) -> None:
    def fill(cue: Cue) -> Cue:
        return replace(cue, clip=result.clip, ms=result.ms if result.clip else _caption_ms(cue))

    waiting = [cue for cue in scene.show.cues if cue.id == result.cue and cue.ms is None]
    if waiting:
        scene.set(cues=tuple(fill(cue) if cue in waiting else cue for cue in scene.show.cues))


def schedule(scene: Scene) -> None:
    """Give a start to each cue that can now have one, and forget those long finished."""
    cues, now = [], scene.now
    free: float | None = now
    for cue in scene.show.cues:
        if cue.at is None and free is not None:
            if cue.ms is None and now >= max(cue.asked + _RENDER_PATIENCE_MS, free):
                cue = replace(cue, ms=_caption_ms(cue))
            if cue.ms is not None:
                cue = replace(cue, on_screen=screens.speaks(scene.show))
                at = max(free + _BREATH_MS * (free > now), now + lead(scene.show, cue))
                cue = replace(cue, at=round(at))
        free = None if cue.ends is None else max(cue.ends, now)
        if cue.ends is None or now < cue.ends + _KEPT_AFTER_MS:
            cues.append(cue)
    if tuple(cues) != scene.show.cues:
        scene.set(cues=tuple(cues))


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
            return max(cue.asked + _RENDER_PATIENCE_MS, free)
        free = cue.ends
    return None


def lead(show: Show, cue: Cue | None = None) -> float:
    """The notice that the ring's devices need of an instant, and that a cue needs to start on time.

    Whatever plays a cue must hear of its clip, and then fetch it unless it has it already. A muted
    device arms on time, so it is fair to it only if the room's speaker is on time too.
    """
    ring = show.game.ring if show.game else show.seats
    seats = [show.seats[player] for player in ring if show.seats[player].online]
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
