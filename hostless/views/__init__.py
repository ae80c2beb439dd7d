"""All that leaves the server. Every field is named here; nothing is a filtered dump of the state.

docs/protocol.md describes each section.
"""

from hostless.views.audiences import (
    for_console,
    for_players,
    for_screen,
    for_visitors,
    for_watchers,
)
from hostless.views.exports import as_csv, as_text
from hostless.views.me import for_me
from hostless.views.moment import CANNOT_SAVE, Moment
from hostless.views.patch import View, merge_patch
from hostless.views.standings import for_history, for_standings

__all__ = [
    "CANNOT_SAVE",
    "Moment",
    "View",
    "as_csv",
    "as_text",
    "for_console",
    "for_history",
    "for_me",
    "for_players",
    "for_screen",
    "for_standings",
    "for_visitors",
    "for_watchers",
    "merge_patch",
]
