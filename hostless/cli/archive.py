"""The stored matches, as the command line reaches them, whether or not a server is running."""

from pathlib import Path
from typing import Any

from hostless import folders, views
from hostless.errors import UserError
from hostless.show.facts import Fact
from hostless.store import Store, StoredMatch

_MOST_NAMED = 8


class Archive:
    def __init__(self, data: Path | None) -> None:
        self._data = data or folders.default_data()

    def matches(self) -> list[StoredMatch]:
        store = Store(self._data)
        return store.run_once(Store.matches) if store.path.exists() else []

    def find(self, name: str) -> StoredMatch:
        wanted = name.strip().lower()
        found = [
            match
            for match in self.matches()
            if wanted and (match.id.startswith(wanted) or match.code.lower() == wanted)
        ]
        if not found:
            raise UserError(
                f"No match in {self._data} has the id or room code {name!r}."
                " `hostless matches` lists them."
            )
        if len(found) > 1:
            ids = ", ".join(match.id for match in found[:_MOST_NAMED])
            raise UserError(f"{name!r} fits {len(found)} matches. Give an id; the newest: {ids}.")
        return found[0]

    def facts(self, match: StoredMatch) -> list[Fact]:
        return Store(self._data).run_once(lambda store: store.facts(match.code, match.id))

    def delete(self, match: StoredMatch) -> None:
        Store(self._data).run_once(lambda store: store.delete(match.id))


def summary(match: StoredMatch) -> dict[str, Any]:
    final = views.for_standings(match.code, match.id, [match.ended]) if match.ended else None
    names = {row.player: row.name for row in final.rows} if final else {}
    return {
        "match": match.id,
        "code": match.code,
        "opened": round(match.opened),
        "over": final is not None,
        "mode": final and final.mode,
        "players": len(names) or match.seated,
        "clues": final and final.clues,
        "winner": names.get(final.winner) if final and final.winner else None,
        "game": final and final.game,
        "winners": final and [name for player, name in names.items() if player in final.winners],
    }
