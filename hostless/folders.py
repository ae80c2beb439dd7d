"""Where the shipped files are, and where an owner's files go unless they say otherwise."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent

CLUES = _SHIPPED / "clues"
VOICES = _SHIPPED / "voices"
WEB = _SHIPPED / "web"


def default_data() -> Path:
    return platformdirs.user_data_path("hostless", appauthor=False)
