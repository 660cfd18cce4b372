"""`python -m leaderboard`."""

import argparse
import logging
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from leaderboard import commands, reporting
from leaderboard.errors import LeaderboardError
from leaderboard.submissions import FORMATS, TRANSCRIPTS
from leaderboard.text import one_line, tolerate_any_locale

BAD_INPUT, INTERRUPTED = 2, 130
_SOURCES = "output folders, submissions, folders of them, or the original's result files"
_NAMES: dict[str, Any] = {"action": "extend", "type": lambda text: text.split(","), "default": []}
"""Of an option that may be repeated, or list several names with commas."""


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(f"warning: {one_line(record.getMessage())}", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = vars(_parser().parse_args(argv))
    command = arguments.pop("command")
    return exit_code(lambda: command(**arguments))


def exit_code(command: Callable[[], int | None]) -> int:
    """Run a command, and turn bad input into a short message."""
    tolerate_any_locale()
    log, handler = logging.getLogger("leaderboard"), _Warnings()
    log.addHandler(handler)
    try:
        return command() or 0
    except (LeaderboardError, OSError) as error:
        print("error:", "\n".join(map(one_line, str(error).split("\n"))), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        log.removeHandler(handler)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m leaderboard", description="Statistics, submissions, a site and tables."
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(function: Callable[..., int | None]) -> Callable[..., object]:
        own = subparsers.add_parser(
            function.__name__, help=function.__doc__, description=function.__doc__
        )
        own.set_defaults(command=function)
        return own.add_argument

    def add_sources(add: Callable[..., object]) -> None:
        about = f"{_SOURCES} (default: outputs)"
        add(
            "sources", nargs="*", type=Path, default=[Path("outputs")], metavar="SOURCE", help=about
        )

    def add_out(add: Callable[..., object], default: str) -> None:
        add("--out", type=Path, default=Path(default), metavar="DIR", help=f"default: {default}")

    add = command(commands.export)
    add("output_dirs", nargs="*", type=Path, metavar="OUTPUT_DIR", help="read these, not MLflow")
    add_out(add, "shared/leaderboard")
    add("--tracking-uri", metavar="URI", help="default: MLFLOW_TRACKING_URI, else mlflow.db")
    add("--experiment", metavar="NAME", help="one MLflow experiment (default: all)")
    about = "ablation is what the original TeamBench's leaderboard takes (default: coordbench)"
    add("--format", choices=FORMATS, default="coordbench", dest="style", help=about)
    add("--transcripts", choices=TRANSCRIPTS, default="outline", help="default: outline")

    add = command(commands.validate)
    add("files", nargs="+", type=Path, metavar="FILE")

    add = command(commands.build)
    add("folder", type=Path, metavar="DIR", help="a folder of submissions")
    add_out(add, "site")
    add("--records", type=Path, metavar="DIR", help="what `python -m runner.verify` recorded")

    add = command(reporting.report)
    add_sources(add)
    reporting.report_options(add)

    def add_study(add: Callable[..., object]) -> None:
        about = "output folders, submissions, or an MLflow URI (default: outputs)"
        add("sources", nargs="*", metavar="SOURCE", help=about)
        about = "keep the runs with this value, or with one of A,B"
        add("--where", action="append", default=[], metavar="KEY=VALUE", help=about)
        add("--over", **_NAMES, metavar="KEY", help="average over this swept key")

    add = command(commands.plot)
    add("--x", required=True, metavar="KEY", help="a number gives lines, and a name gives bars")
    add("--y", required=True, metavar="METRIC", help="such as deadlock_rate, pass_rate or tni")
    add("--by", **_NAMES, metavar="KEY", help="a line or a colour for each value")
    add("--facet", **_NAMES, metavar="KEY", help="a panel for each value")
    add_study(add)
    about = "a .pdf, .png or .svg file (default: fig.pdf)"
    add("--out", type=Path, default=Path("fig.pdf"), metavar="FILE", help=about)

    add = command(commands.compare)
    add("first", metavar="A", help="a model, a condition, an experiment, KEY=VALUE or a submission")
    add("second", metavar="B", help="the same; differences are A minus B")
    add_study(add)
    add("--key", metavar="KEY", help="the key that A and B are values of (default: found)")
    about = "default: those that the benchmark tests"
    add("--metric", "--metrics", **_NAMES, dest="metrics", metavar="METRIC", help=about)
    add("--csv", action="store_true", dest="as_csv", help="print CSV at full precision")
    about = "write the table as LaTeX, or print it if no file is named"
    add("--latex", nargs="?", const="-", dest="tex", metavar="FILE", help=about)

    add = command(reporting.tables)
    add_sources(add)
    reporting.tables_options(add)
    return parser
