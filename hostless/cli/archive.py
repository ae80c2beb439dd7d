"""The stored matches, as the command line reaches them, whether or not a server is running."""

import asyncio
from collections.abc import Mapping
from math import inf
from pathlib import Path
from typing import Any

from hostless import folders, views
from hostless.errors import UserError
from hostless.files import os_errors
from hostless.media.upkeep import removing_freed
from hostless.protocol.section import as_json
from hostless.protocol.stages import Award
from hostless.protocol.standings import Standings
from hostless.show.facts import Ended, Fact
from hostless.store import Store, StoredMatch
from hostless.structs import replace

_MOST_NAMED = 8
_DELETED_AT_ONCE = 5
_CLIPS = f"clips/{'[0-9a-f]' * 32}-*.mp3"


class Archive:
    def __init__(self, data: Path | None) -> None:
        self._data = data or folders.default_data()

    def matches(self, name: str = "", before: float = inf) -> list[StoredMatch]:
        store = Store(self._data)
        return store.run_once(lambda _: store.matches(name, before)) if store.path.exists() else []

    def find(self, name: str) -> StoredMatch:
        found = self.matches(name.strip()) if name.strip() else []
        if not found:
            raise UserError(
                f"No match in {self._data} has the id or room code {name!r}."
                " `hostless matches` lists them."
            )
        if len(found) > 1:
            ids = ", ".join(match.id for match in found[:_MOST_NAMED])
            raise UserError(f"{name!r} fits {len(found)} matches. Give an id; the newest: {ids}.")
        return found[0]

    def find_finished(self, name: str) -> StoredMatch:
        if not (match := self.find(name)).ended:
            raise UserError(f"Match {match.id} is not over, so it has no standings yet.")
        return match

    def in_leagues(self, matches: list[StoredMatch]) -> set[str]:
        """The ids of those of these matches that a league has."""
        ids = {match.id for match in matches}
        return ids and ids & Store(self._data).run_once(Store.league_matches)

    def facts(self, match: StoredMatch) -> list[Fact]:
        """A match's record, less the names of photos that have been deleted."""

        async def read(store: Store) -> list[Fact]:
            kept = await store.photo_names(match.code)
            facts = await store.facts(match.code, match.id)
            return [views.with_kept_photos(f, kept) if isinstance(f, Ended) else f for f in facts]

        return Store(self._data).run_once(read)

    def delete(self, ids: list[str]) -> None:
        """Delete matches, and every trace of them in the data folder."""

        async def delete(store: Store) -> None:
            with removing_freed(self._data, await store.last_saved(*ids) / 1000):
                for start in range(0, len(ids), _DELETED_AT_ONCE):
                    await store.delete(*ids[start : start + _DELETED_AT_ONCE])
                    await asyncio.sleep(0.025)  # A running server's turn to save.
            self.delete_clips()
            await store.purge()

        Store(self._data).run_once(delete)

    def delete_clips(self) -> None:
        """Clips say players' names, and nothing tells which they are. A server makes them again."""
        with os_errors(f"Cannot delete the clips in {self._data}"):
            for clip in self._data.glob(_CLIPS):
                clip.unlink(missing_ok=True)


def summary(match: StoredMatch) -> dict[str, Any]:
    final = views.for_standings(match.code, match.id, [match.ended]) if match.ended else None
    names = {row.player: row.name for row in final.rows} if final else {}
    awards = final and [_named(award, final, names) for award in final.awards]
    teams = (
        [
            as_json(team)
            | {"members": [names[p] for p in team.members]}
            | {"won": any(p in final.winners for p in team.members)}
            for team in final.teams
        ]
        if final
        else []
    )
    return {
        "match": match.id,
        "code": match.code,
        "opened": round(match.opened),
        "over": final is not None,
        "mode": final and final.mode,
        "players": match.players,
        "clues": final and final.clues,
        "winner": names.get(final.winner) if final and final.winner else None,
        "game": final and final.game,
        "winners": final and [name for player, name in names.items() if player in final.winners],
        "awards": awards,
        "bench": final and [as_json(row) | {"player": names[row.player]} for row in final.bench],
    } | ({"teams": teams} if teams else {})


def _named(award: Award, final: Standings, names: Mapping[str, str]) -> dict[str, Any]:
    teams = [team.name for team in final.teams if team.team in award.teams]
    return as_json(replace(award, players=[names[p] for p in award.players], teams=teams))
