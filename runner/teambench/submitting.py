"""`teambench submit`, and the file for it that `teambench run` leaves."""

import argparse
import shlex
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from leaderboard.conditions import SHARED_SEAT
from runner.console import make_console, say
from runner.teambench import arguments
from runner.teambench.arguments import Commands

if TYPE_CHECKING:
    from leaderboard.export.stored import StoredRun

FOLDER = Path("shared/leaderboard")


def add_commands(commands: Commands) -> None:
    parser = arguments.add_command(commands, "submit", _submit)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=f"from {FOLDER}/")


def _submit(args: argparse.Namespace) -> int:
    """Check a submission, recompute its aggregates, and print the steps for a pull request."""
    from leaderboard import cli, commands

    return cli.exit_code(lambda: commands.validate(args.files))


def write_submissions_of(folders: Sequence[Path], output_dirs: Collection[Path]) -> None:
    """For the teams of these runs, with every finished attempt that lies beside them."""
    from leaderboard import LeaderboardError
    from leaderboard.export.stored import runs_in
    from leaderboard.submissions import is_held_out, submissions, write_submissions

    try:
        own = {_executor(run) for f in folders for run in runs_in(f) if not is_held_out(run)}
        roots = output_dirs if own else ()
        runs = [run for root in roots for run in runs_in(root) if _executor(run) in own]
        found = submissions(runs) if runs else ()
        for path, (_, entry) in write_submissions(found, FOLDER, prefix="leaderboard"):
            command = shlex.join(["teambench", "submit", str(path)])
            say(make_console(), f"Wrote the submission of {entry.name}. To check it: {command}")
    except (LeaderboardError, OSError) as error:
        say(make_console(stderr=True), f"warning: no submission was written: {error}", "yellow")


def _executor(run: "StoredRun") -> str | None:
    """Its name. Every run of a team has the same, and so has any file that might be replaced."""
    model = run.result["config"].get("roles", {}).get(SHARED_SEAT)
    return model and str(model["name"] or model["target"] or model["label"])
