"""The live clue's picture or sound: waiting for devices to load it, and playing a sound."""

from hashlib import blake2b

from hostless.show.draft import Draft
from hostless.show.speaking import cues
from hostless.show.state import ClueInPlay, Show
from hostless.structs import replace


def key(show: Show, play: ClueInPlay) -> str:
    """What stands for the file in its address. It cannot be guessed, and is good for one clue."""
    return blake2b(f"{show.match_seed}/media/{play.id}".encode(), digest_size=16).hexdigest()


def note_loaded(draft: Draft, seat_id: str, clue: int) -> None:
    play = draft.show.play
    if play and play.id == clue and not play.unread and seat_id not in play.loaded:
        draft.play = replace(play, loaded=(*play.loaded, seat_id))


def stop_waiting_if_due(draft: Draft) -> None:
    """Let the reading begin once all in the ring have the file, or have had long enough."""
    show = draft.show
    if wait := next((cue for cue in show.cues if cue.event == cues.LOADING), None):
        ring, loaded = show.seats_of(*draft.game.ring), show.play.loaded if show.play else ()
        awaited = any(show.seats[p].can_speak and p not in loaded for p in ring)
        if not awaited or draft.now >= cues.overdue_at(wait):
            cues.cut(draft, lambda cue: cue is wait)


def play_sound(draft: Draft) -> bool:
    """Queue the clue's sound from its start. Returns whether it has one."""
    media = draft.play.clue.media
    if media is None or media.kind != "sound":
        return False
    cues.cut(draft, lambda cue: cue.event == cues.SOUND)
    cues.add(draft, cues.SOUND, "(plays the sound)", key(draft.show, draft.play), media.ms)
    return True
