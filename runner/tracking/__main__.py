"""`python -m runner.tracking [OUTPUT_DIR]` fills MLflow from run folders."""

import argparse
import sys
from pathlib import Path

from rich.progress import track

from generators.digest import digest
from leaderboard.text import count
from runner import secrets
from runner.console import exit_code, make_console, say
from runner.errors import UserError
from runner.store.result import find_runs, read_result
from runner.tracking.location import how_to_open, tracking_uri
from runner.tracking.store import Store, Sweep


def fill(output_dir: Path, experiment: str) -> int:
    secrets.load_dotenv()
    folders = find_runs(output_dir) if output_dir.is_dir() else []
    if not folders:
        raise UserError(f"{output_dir} holds no run with a result.\nName a sweep's output_dir.")
    uri, log = tracking_uri(), make_console(stderr=True)
    sweep = Sweep(digest(str(output_dir.resolve()))[:16], f"from {output_dir.resolve().name}")
    results = ((folder, read_result(folder)) for folder in folders)
    added = unreadable = 0
    try:
        store = Store(uri, experiment)
        for folder, result in track(results, "", len(folders), console=log, transient=True):
            if result is None:
                say(log, f"warning: {folder} has a damaged result. Its sweep's command mends it.")
                unreadable += 1
            else:
                added += store.log(folder, result, sweep)
        store.close()
    except UserError:
        raise
    except Exception as error:
        cause = " ".join(str(error).split())[:300]
        raise UserError(
            f"MLflow at {uri} failed: {cause}\nRun this again once it is back."
        ) from None
    known = len(folders) - added - unreadable
    print(f"Added {count(added, 'run')}; {known:,} were there. To see them, {how_to_open(uri)}")
    return int(bool(unreadable))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m runner.tracking", description=__doc__)
    parser.add_argument("output_dir", nargs="?", type=Path, default=Path("outputs"))
    parser.add_argument("--experiment", default="coordbench", help="MLflow's experiment")
    args = parser.parse_args()
    sys.exit(exit_code(lambda: fill(args.output_dir, args.experiment)))
