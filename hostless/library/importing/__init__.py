"""Reading the clue files that people already have. docs/boards.md describes the layouts.

A file's format gives rows, their layout gives entries, and entries are gathered into categories.
"""

from hostless.library.importing.files import read_file
from hostless.library.importing.reading import Ambiguous, Heading, Progress, Reading, Skipped

__all__ = ["Ambiguous", "Heading", "Progress", "Reading", "Skipped", "read_file"]
