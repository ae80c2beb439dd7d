"""The source tree stays small enough to take in, folder by folder."""

from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MOST_FILES = 16
NOT_SOURCE = {"__pycache__", "vendor"}


def is_source(path):
    parts = path.relative_to(ROOT).parts
    return not any(part in NOT_SOURCE or part.startswith(".") for part in parts)


@pytest.mark.parametrize("top", ["hostless", "web", "tools"])
def test_no_folder_of_source_has_over_sixteen_files(top):
    files = [path for path in (ROOT / top).rglob("*") if path.is_file() and is_source(path)]
    sizes = Counter(file.parent.relative_to(ROOT).as_posix() for file in files)
    assert sizes
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES} == {}
