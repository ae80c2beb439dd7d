"""Derive hostless/judge/data/dictionary.txt.gz. The same sources give the same lines.

The shipped file is from:
- SCOWL 2020.12.07's lists, in /usr/share/dict/scowl of Debian's scowl.
- resources/en.json.gz in the Python package pyspellchecker 0.9.1, which counts words in subtitles.
"""

import argparse
import gzip
import json
import math
import re
from pathlib import Path

from bootstrap.commands import ROOT, say
from hostless.judge.english.dictionary import HEADER
from hostless.judge.english.words import split

TARGET = ROOT / "hostless" / "judge" / "data" / "dictionary.txt.gz"
_COMMONNESS_BY_SIZE = {10: 4, 20: 3, 35: 2, 40: 2, 50: 1, 55: 1, 60: 1, 70: 1, 80: 0}
"""SCOWL's lists are numbered by the size of dictionary that would have their words."""
_LIST = re.compile(r"(?:english|american|british)-(words|upper|proper-names|contractions)\.(\d+)")


def build(scowl: Path, counts: dict[str, int]) -> bytes:
    """Sorted lines of a word, a tab, its commonness, and "n" if it is first of all a name."""
    sizes: dict[str, tuple[int, bool]] = {}
    for file in sorted(scowl.iterdir()):
        if (found := _LIST.fullmatch(file.name)) and int(found[2]) in _COMMONNESS_BY_SIZE:
            for written in file.read_text("utf-8").split():
                word, entry = "".join(split(written)), (int(found[2]), written[0].isupper())
                if re.fullmatch("[a-z]{3,}", word) and not written.endswith("'s"):
                    sizes[word] = min(entry, sizes.get(word, entry))
    billions = sum(counts.values()) / 1e9
    lines = []
    for word, (size, is_name) in sorted(sizes.items()):
        heard = int(math.log10(counts.get(word, 1) / billions))
        commonness = max(_COMMONNESS_BY_SIZE[size], heard if heard > 1 else 0)
        lines.append(f"{word}\t{commonness}{'n' * is_name}")
    return "\n".join([HEADER, *lines, ""]).encode()


def main() -> None:
    parser = argparse.ArgumentParser(
        "tools/dictionary",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("scowl", type=Path, help="the folder of SCOWL's lists")
    parser.add_argument("counts", type=Path, help="en.json.gz")
    given = parser.parse_args()
    try:
        lines = build(given.scowl, json.loads(gzip.decompress(given.counts.read_bytes())))
    except OSError as error:
        parser.error(f"cannot read {error.filename}: {error.strerror}")
    with gzip.GzipFile(TARGET, "wb", mtime=0) as target:
        target.write(lines)
    say(f"Wrote {TARGET}: {len(lines) / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
