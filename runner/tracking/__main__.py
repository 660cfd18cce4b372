"""`python -m runner.tracking [OUTPUT_DIR]` fills MLflow from run folders."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from rich.progress import track

from leaderboard.folders.sweeps import read_sweeps
from leaderboard.text import count
from runner import secrets
from runner.console import exit_code, make_console, say
from runner.errors import UserError
from runner.store.result import find_runs, read_result
from runner.tracking.contents import Contents
from runner.tracking.location import cause_of, experiment_name, how_to_open, tracking_uri
from runner.tracking.parent import Parent
from runner.tracking.store import Store


def fill(output_dir: Path, experiment: str | None = None, all_episodes: bool = False) -> int:
    secrets.load_dotenv()
    folders = find_runs(output_dir) if output_dir.is_dir() else []
    if not folders:
        raise UserError(f"{output_dir} holds no run with a result.\nName a sweep's output_dir.")
    uri, log = tracking_uri(), make_console(stderr=True)
    added: set[Path] = set()
    failed: set[Path] = set()
    try:
        store = Store(uri, experiment_name(experiment), all_episodes)
        for parent, names in _parents(store, output_dir, folders):
            for folder in track(names, "", console=log, transient=True):
                try:
                    added |= {folder} if _log(store, parent, folder, names[folder]) else set()
                except Exception as error:
                    store.check()
                    say(log, f"warning: {folder} is not whole in MLflow: {cause_of(error)}")
                    failed.add(folder)
            parent.close()
            if fault := parent.plot():
                say(log, f"warning: {fault}")
    except UserError:
        raise
    except Exception as error:
        raise UserError(
            f"MLflow at {uri} failed: {cause_of(error)}\nRun this again once it is back."
        ) from None
    known, new = len(folders) - len(added | failed), count(len(added), "run")
    print(f"Added {new}; {known:,} were there. To see them, {how_to_open(uri)}")
    return int(bool(failed))


def _parents(
    store: Store, output_dir: Path, folders: list[Path]
) -> Iterator[tuple[Parent, dict[Path, str]]]:
    """Each recorded sweep with its runs and their names, and then the other runs."""
    known, rest = {folder.resolve(): folder for folder in folders}, dict.fromkeys(folders, "")
    for sweep in read_sweeps(output_dir):
        places = ((sweep.folder_of(job), job.name) for job in sweep.jobs if not job.is_shared)
        resolved = ((folder.resolve(), name) for folder, name in places if folder)
        if names := {known[folder]: name for folder, name in resolved if folder in known}:
            rest = {folder: "" for folder in rest if folder not in names}
            yield Parent(store, sweep.output_dir, sweep.path), names
    yield Parent(store, output_dir), rest


def _log(store: Store, parent: Parent, folder: Path, name: str) -> bool:
    if (result := read_result(folder)) is None:
        raise UserError("it has a damaged result. Its sweep's command mends it.")
    parent.add(contents := Contents(folder, result, name, parent.keys))
    return store.log(contents, parent.run_id)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m runner.tracking", description=__doc__)
    parser.add_argument("output_dir", nargs="?", type=Path, default=Path("outputs"))
    parser.add_argument("--experiment", help="default: MLFLOW_EXPERIMENT_NAME, else coordbench")
    parser.add_argument("--all-episodes", action="store_true", help="a trace for each episode")
    args = parser.parse_args()
    sys.exit(exit_code(lambda: fill(args.output_dir, args.experiment, args.all_episodes)))
