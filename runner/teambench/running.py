"""`teambench run`."""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generators.lists import with_lists_read
from generators.registry import skipped_notes
from leaderboard.conditions import CONDITIONS
from runner.teambench import arguments, submitting
from runner.teambench.arguments import OUTPUT_DIR, Commands, override

if TYPE_CHECKING:
    from runner.sweep.report import Report

LATEST = "latest"


def add_commands(commands: Commands) -> None:
    parser = arguments.add_command(commands, "run", _run)
    arguments.add_model_arguments(parser, required=True)
    lists = {
        "--tasks": ("ID", "ids, or a .json or .txt file that lists some (default: all)"),
        "--seeds": ("N", "default: 0 1 2"),
        "--conditions": ("NAME", f"default: {' '.join(CONDITIONS)}"),
    }
    for flag, (metavar, help_) in lists.items():
        parser.add_argument(flag, nargs="+", action=arguments.Words, metavar=metavar, help=help_)
    arguments.add_tasks_dir(parser)


def _run(args: argparse.Namespace) -> int:
    """Run a model on tasks, seeds and conditions. The same command again resumes."""
    report = run_sweep(_overrides(args), args.config_dir)
    if report.folders and not report.interrupted:
        submitting.write_submissions_of(report.folders, report.output_dirs)
    return report.exit_code


def run_sweep(overrides: Iterable[str], config_dirs: Sequence[Path]) -> "Report":
    from runner import cli

    report = cli.run([override("output_dir", OUTPUT_DIR), *overrides], config_dirs)
    _point_at_latest(report.folders)
    return report


def _overrides(args: argparse.Namespace) -> list[str]:
    from runner.config.overrides import is_for_hydra, parse_axes

    own = args.overrides
    given = parse_axes(line for line in own if not is_for_hydra(line))
    tasks_dir = next(iter(given["tasks_dir"].values), None) if "tasks_dir" in given else None
    # A result file chooses the tasks and the seeds that the user does not.
    published = [str(f) for f in given["published"].values if f] if "published" in given else []
    words = args.tasks or published
    tasks = _tasks(words, args.tasks_dir or tasks_dir, is_overridden="task" in given)
    overrides = [
        *arguments.model_overrides(args.model, args.base_url, args.config_dir),
        override("task", *tasks),
        override("condition", *(args.conditions or CONDITIONS)),
    ]
    if args.seeds or not (published or "seeds" in given):
        overrides.append(override("seed", *arguments.seeds(args.seeds or ["0", "1", "2"])))
    if args.tasks_dir:
        overrides.append(override("tasks_dir", args.tasks_dir))
    return [*overrides, *own]


def _tasks(words: list[str] | None, tasks_dir: Path | None, is_overridden: bool) -> list[str]:
    from runner.team.tasks.suite import Suite

    suite = Suite(tasks_dir)
    if words:
        tasks, notes = with_lists_read(words, suite.task_ids)
    else:
        tasks, notes = suite.task_ids, [] if is_overridden else skipped_notes(suite.root)
    arguments.print_notes(notes)
    return tasks


def _point_at_latest(folders: Sequence[Path]) -> None:
    """In each task's folder, `latest` is a link to the run that finished last."""
    from runner.store.result import read_result

    finished = defaultdict(list)
    links = {folder.with_name(LATEST) for folder in folders}
    for folder in {*folders, *(link.with_name(link.resolve().name) for link in links)}:
        if (result := read_result(folder)) and result.status == "ok":
            finished[folder.with_name(LATEST)].append((result.finished, folder.name))
    for link, runs in finished.items():
        if link.is_symlink() or not link.exists():
            draft = link.with_name(f".{LATEST}.{os.getpid()}")
            draft.symlink_to(max(runs)[1])
            draft.replace(link)
