"""Measure Hostless. Results go to standard output and all else to standard error."""

import argparse
import json
import sys
from collections.abc import Iterator

from hostless.errors import UserError

from . import crash, download, hearing, importing, judge, league, lines, load, matches, pace, script
from .figures import Figures

BENCHMARKS = {
    "crash": crash,
    "download": download,
    "hearing": hearing,
    "import": importing,
    "judge": judge,
    "league": league,
    "lines": lines,
    "load": load,
    "matches": matches,
    "pace": pace,
    "script": script,
}


def main() -> None:
    parser = argparse.ArgumentParser("tools/bench", description=__doc__)
    choices = parser.add_subparsers(dest="benchmark", required=True)
    for name, benchmark in BENCHMARKS.items():
        about = benchmark.__doc__ or ""
        options = choices.add_parser(name, help=about.partition("\n")[0], description=about)
        options.add_argument("--json", action="store_true", help="print one line of JSON")
        benchmark.add_arguments(options)
    arguments = parser.parse_args()
    try:
        figures = BENCHMARKS[arguments.benchmark].measure(arguments)
    except UserError as error:
        sys.exit(str(error))
    print(json.dumps(figures) if arguments.json else "\n".join(_outline(figures)))


def _outline(figures: Figures, indent: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if isinstance(value, list):
            yield f"{indent}{name}:"
            yield from (f"{indent}  {line}" for line in value)
        elif not isinstance(value, dict):
            yield f"{indent}{name}: {value}"
        elif any(isinstance(inner, dict | list) for inner in value.values()):
            yield f"{indent}{name}:"
            yield from _outline(value, indent + "  ")
        else:
            yield f"{indent}{name}: " + ", ".join(f"{k} {v}" for k, v in value.items())


if __name__ == "__main__":
    main()
