"""`teambench list-tasks` and `teambench info`. Neither runs a task's code."""

import argparse
import json
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from generators.errors import TaskError
from generators.info import CATEGORIES, DIFFICULTIES, TaskInfo, category_named
from generators.registry import skipped_notes
from leaderboard.text import count, printable
from runner.errors import UserError
from runner.teambench import arguments
from runner.teambench.arguments import Commands
from runner.text import suggest


def add_commands(commands: Commands) -> None:
    listing = arguments.add_command(commands, "list-tasks", _list_tasks)
    listing.add_argument("--category", help=f"one of {', '.join(CATEGORIES)}")
    listing.add_argument("--difficulty", help=f"one of {', '.join(DIFFICULTIES)}")
    info = arguments.add_command(commands, "info", _info)
    info.add_argument("--task", required=True, metavar="ID")
    for parser in (listing, info):
        parser.add_argument("--json", action="store_true", help="print JSON")
        arguments.add_tasks_dir(parser)


def _list_tasks(args: argparse.Namespace) -> int:
    """List the tasks."""
    from runner.team.tasks.suite import Suite

    suite = Suite(args.tasks_dir)
    tasks = [suite.source(task_id).info for task_id in suite.task_ids]
    arguments.print_notes(skipped_notes(suite.root))
    category = args.category
    with suppress(TaskError):  # A suite in the original's format may have categories of its own.
        category = category and category_named(category)
    difficulty = args.difficulty and args.difficulty.lower()
    _require_known("category", category, {*CATEGORIES, *(task.category for task in tasks)})
    _require_known("difficulty", difficulty, {*DIFFICULTIES, *(task.difficulty for task in tasks)})
    tasks = [
        t for t in tasks if category in (None, t.category) and difficulty in (None, t.difficulty)
    ]
    if args.json:
        print(json.dumps([_facts(task) for task in tasks], indent=2))
        return 0
    rows = [("task", "category", "difficulty", "languages")]
    rows += [(t.task_id, t.category, t.difficulty, ", ".join(t.languages)) for t in tasks]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(printable("  ".join(map(str.ljust, row, widths)).rstrip()))
    print(count(len(tasks), "task"))
    return 0


def _info(args: argparse.Namespace) -> int:
    """Describe a task."""
    from runner.team.tasks.suite import Suite

    suite = Suite(args.tasks_dir)
    info = suite.source(args.task).info
    facts = _facts(info) | {"suite": suite.name(args.task), "folder": str(info.folder)}
    if args.json:
        print(json.dumps(facts, indent=2))
        return 0
    if info.category in CATEGORIES:
        facts["category"] += f" ({CATEGORIES[info.category]})"
    for name, value in facts.items():
        print(printable(f"{name:<15} {', '.join(value) if isinstance(value, tuple) else value}"))
    print("`teambench generate` writes its spec, brief and workspace for a seed.")
    return 0


def _facts(info: TaskInfo) -> dict[str, Any]:
    return {name: value for name, value in asdict(info).items() if name != "folder"}


def _require_known(what: str, value: str | None, known: set[str]) -> None:
    if value is not None and value not in known:
        raise UserError(f"there is no {what} {value}.\n{suggest(value, known)}")
