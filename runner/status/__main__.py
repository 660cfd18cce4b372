"""`python -m runner.status [OUTPUT_DIR]` shows how far the sweeps in a folder have come."""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.live import Live

from leaderboard.text import tolerate_any_locale
from runner.console import exit_code, make_console
from runner.status.runs import RunReader
from runner.status.survey import Survey, survey
from runner.status.text import described

_SECONDS_BETWEEN_LOOKS = 2


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m runner.status", description=__doc__)
    parser.add_argument("output_dir", nargs="?", type=Path, default=Path("outputs"))
    parser.add_argument("--watch", action="store_true", help="go on until no sweep is running")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each look")
    args = parser.parse_args(argv)
    tolerate_any_locale()
    return exit_code(lambda: _show(_surveys(args.output_dir.expanduser(), args.watch), args.json))


def _surveys(output_dir: Path, watch: bool) -> Iterator[tuple[Survey, bool]]:
    """Each with whether another will follow."""
    reader = RunReader()
    while True:
        found = survey(output_dir, reader)
        yield found, (goes_on := watch and found.is_live)
        if not goes_on:
            return
        time.sleep(_SECONDS_BETWEEN_LOOKS)


def _show(surveys: Iterator[tuple[Survey, bool]], as_json: bool) -> int:
    console = make_console()
    live = Live(console=console, auto_refresh=False, transient=True)
    try:
        for found, goes_on in surveys:
            if as_json:
                print(json.dumps(found.to_json()), flush=True)
            elif goes_on and console.is_terminal:
                live.start()
                live.update(described(found), refresh=True)
            else:
                live.stop()
                console.print(described(found), soft_wrap=True, end="\n" * (1 + goes_on))
    finally:
        live.stop()
    return 0


if __name__ == "__main__":
    sys.exit(main())
