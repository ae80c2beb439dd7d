"""Reading the files that a benchmark is given."""

import json
from pathlib import Path

from hostless.errors import UserError


def read_lines(file: Path) -> list[str]:
    try:
        raw = file.read_bytes()
        text = raw.decode(json.detect_encoding(raw))
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UserError(f"{file} is not Unicode text. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").split("\n")
