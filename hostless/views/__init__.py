"""Builds what the server sends, field by field. Nothing is a filtered dump of the state."""

from hostless.views.audiences import (
    for_console,
    for_one_player,
    for_players,
    for_screen,
    for_visitors,
    for_watchers,
)
from hostless.views.clue import find_media
from hostless.views.context import CANNOT_SAVE, ViewContext
from hostless.views.finished.exports import as_csv, as_text
from hostless.views.finished.report import for_report
from hostless.views.finished.report_sheets import REPORT_SHEETS
from hostless.views.finished.standings import (
    completed_ending,
    for_history,
    for_standings,
    is_complete,
    not_finished,
    with_kept_photos,
)
from hostless.views.me import for_me

__all__ = [
    "CANNOT_SAVE",
    "REPORT_SHEETS",
    "ViewContext",
    "as_csv",
    "as_text",
    "completed_ending",
    "find_media",
    "for_console",
    "for_history",
    "for_me",
    "for_one_player",
    "for_players",
    "for_report",
    "for_screen",
    "for_standings",
    "for_visitors",
    "for_watchers",
    "is_complete",
    "not_finished",
    "with_kept_photos",
]
