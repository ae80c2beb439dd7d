"""The episodes that the library holds, and choosing one of them to replay."""

import random
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hostless.clues import Category
from hostless.library.packs.source import PackError
from hostless.library.quiz import Episode, SeveralEpisodes


class Copy(NamedTuple):
    """An episode as one pack has it."""

    pack: str
    episode: Episode
    keys: Sequence[str]


def copies_in(packs: Mapping[str, Iterable[Category]]) -> Iterator[Copy]:
    for pack, categories in packs.items():
        keys: dict[Episode, list[str]] = {}
        for each in categories:
            if each.aired or each.show:
                keys.setdefault(Episode(each.aired, each.show), []).append(each.key)
        yield from (Copy(pack, *each) for each in keys.items())


def fullest(copies: Iterable[Copy]) -> list[Copy]:
    """List each episode once, by date, from the first pack that has the most of it."""
    best: dict[Episode, Copy] = {}
    for copy in copies:
        # A date that no two categories share says when one was written, and is not a game's.
        if len(copy.keys) > (len(best[copy.episode].keys) if copy.episode in best else 1):
            best[copy.episode] = copy
    numbered = {each.aired for each in best if each.show}
    return [best[each] for each in sorted(best) if each.show or each.aired not in numbered]


def called(name: str, copies: Sequence[Copy]) -> Copy:
    """Find an episode by its date or its number."""
    found = [copy for copy in copies if copy.episode.is_called(name)]
    if not found:
        span = f"They run from {copies[0].episode} to {copies[-1].episode}."
        raise PackError(f"There is no episode {name[:40]!r}. {span}")
    if len(found) > 1:
        episodes = [copy.episode for copy in found]
        others = ", ".join(e.show if e.aired == name.strip() else e.aired for e in episodes[:6])
        message = f"{len(found)} episodes go by {name[:40]!r}. Ask for one of these: {others}."
        raise SeveralEpisodes(message, episodes)
    return found[0]


def unplayed(copies: Sequence[Copy], played: Container[str]) -> Copy:
    """Draw an untouched episode, or else one from which ordinary deals have taken the least."""
    shares = [sum(key in played for key in copy.keys) / len(copy.keys) for copy in copies]
    if (least := min(shares)) > 0.5:
        raise PackError("Every episode has been played here. Choose one by its date or number.")
    return random.choice([c for c, share in zip(copies, shares, strict=True) if share == least])


def title(episode: Episode) -> str:
    if episode.aired and episode.show:
        return f"Show {episode.show}, {episode.aired}"
    return f"Show {episode.show}" if episode.show else f"The game of {episode.aired}"
