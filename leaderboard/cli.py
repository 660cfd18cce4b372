"""`python -m leaderboard`."""

import argparse
import logging
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from leaderboard import commands, reporting
from leaderboard.errors import LeaderboardError
from leaderboard.submissions import TRANSCRIPTS
from leaderboard.text import one_line, tolerate_any_locale

BAD_INPUT, INTERRUPTED = 2, 130
_SOURCES = "output folders, submissions, folders of them, or an ablation_summary.json"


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
    add("--format", choices=["coordbench", "original"], default="coordbench", dest="style")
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

    add = command(commands.compare)
    add("first", metavar="A", help="a model's name, a submission, or a condition")
    add("second", metavar="B", help="the same; differences are A minus B")
    add("sources", nargs="*", type=Path, metavar="SOURCE", help=f"{_SOURCES} (default: outputs)")
    add("--csv", action="store_true", dest="as_csv", help="print CSV at full precision")

    add = command(reporting.tables)
    add_sources(add)
    reporting.tables_options(add)
    return parser
