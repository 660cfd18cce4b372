"""The commands for those who write tasks: validate, guess, generate, record-solve and new-task.

Each parser sets `handler`, which takes the parsed arguments and returns the exit code.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from generators import registry
from generators.errors import GraderError, TaskError
from runner.errors import JobError, UserError

if TYPE_CHECKING:
    from generators.gate import Report

_Command = Callable[[argparse.Namespace], int]


def add_commands(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    def add(name: str, command: _Command) -> argparse.ArgumentParser:
        parser = subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        parser.add_argument("--tasks-dir", type=Path, help="a suite of your own")
        parser.set_defaults(handler=partial(_run, command))
        return parser

    def add_for_many(name: str, command: _Command) -> argparse.ArgumentParser:
        parser = add(name, command)
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("--task", nargs="+", action="extend", metavar="ID")
        which.add_argument("--all", action="store_true", help="every task")
        parser.add_argument("--seeds", nargs="+", type=int, default=[0, 1, 2], metavar="N")
        parser.add_argument("--json", action="store_true", help="print the results as JSON")
        return parser

    add_for_many("guess", _guess)

    parser = add_for_many("validate", _validate)
    parser.add_argument("--static", action="store_true", help="only steps that need no container")
    parser.add_argument("--fresh", action="store_true", help="also the tasks that passed unchanged")
    parser.add_argument("--jobs", type=int, metavar="N", help="tasks at once (default: the cores)")
    parser.add_argument("--page", type=Path, metavar="FILE", help="write the list of tasks there")

    parser = add("generate", _generate)
    parser.add_argument("--task", required=True, metavar="ID")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--output-dir", type=Path, required=True, metavar="DIR")

    parser = add("record-solve", _record_solve)
    parser.add_argument("--task", required=True, metavar="ID")
    parser.add_argument("--run-dir", type=Path, required=True, metavar="DIR")

    add("new-task", _new_task).add_argument("task", metavar="ID")


def _run(command: _Command, args: argparse.Namespace) -> int:
    try:
        return command(args)
    except (TaskError, NotADirectoryError, PermissionError, FileExistsError) as error:
        raise UserError(str(error)) from error
    except GraderError as error:
        raise JobError(str(error)) from error


def _chosen_tasks(args: argparse.Namespace) -> tuple[Path, list[str]]:
    root = registry.tasks_root(args.tasks_dir)
    task_ids = list(dict.fromkeys(args.task or registry.list_generators(root)))
    if not task_ids:
        raise UserError(f"{root} holds no task. Start one with `teambench new-task`.")
    for task_id in task_ids:
        if not registry.has_generator(task_id, root):
            registry.get_info(task_id, root)  # Raises, with the nearest ids.
        if (root / task_id / "grade.sh").exists() and not (root / task_id / "checks.py").exists():
            raise UserError(
                f"{task_id} is in the original's format, which has no reference solution. "
                "Try it with `teambench run --model mock`."
            )
    return root, task_ids


def _guess(args: argparse.Namespace) -> int:
    """Score a scripted guesser who knows the lists of rules and the draw, but has no spec."""
    from runner.teambench.guessing import measure

    root, task_ids = _chosen_tasks(args)
    if min(args.seeds) < 0:
        raise UserError("--seeds must be 0 or more.")
    tasks = [registry.get_generator(task_id, root) for task_id in task_ids]
    measure(tasks, list(dict.fromkeys(args.seeds)), as_json=args.json)
    return 0


def _validate(args: argparse.Namespace) -> int:
    """Prove that tasks are sound, and cannot be done without their specs."""
    from generators.gate import Cache, validate_many

    root, task_ids = _chosen_tasks(args)
    if args.jobs is not None and args.jobs < 1:
        raise UserError("--jobs must be 1 or more.")
    if args.page and (args.static or not args.all):
        raise UserError("--page lists every task's figures: use it with --all, and not --static.")

    factory, image = None, ""
    if not args.static:
        from runner import sandbox

        sandbox.require_docker()
        factory, image = sandbox.grading_sandbox, sandbox.image_digest()
    folders = [root / task_id for task_id in task_ids]
    cache = None if args.fresh else Cache(image)
    reports: dict[str, Report] = {}
    for report in validate_many(folders, args.seeds, factory, cache, args.jobs):
        reports[report.task_id] = report
        progress = f"[{len(reports)}/{len(folders)}] {_summary(report)}"
        print(progress, file=sys.stderr if args.json else sys.stdout, flush=True)

    if args.json:
        print(json.dumps([reports[task_id].as_json() for task_id in task_ids], indent=2))
    steps = Counter(step for r in reports.values() for step in {f.step for f in r.failures})
    if steps:
        counts = ", ".join(f"{step} ({count})" for step, count in sorted(steps.items()))
        print(f"error: tasks failed at {counts}.", file=sys.stderr)
    elif args.page:
        from runner.teambench.page import render_page

        page = render_page([reports[task_id] for task_id in task_ids], root)
        args.page.write_text(page, encoding="utf-8")
    return 1 if steps else 0


def _summary(report: Report) -> str:
    if not report.ok:
        failures = (f"  {failure.step}: {failure.message}" for failure in report.failures)
        return "\n".join([f"{report.task_id} FAILED", *failures])
    facts = [f"{len(report.goals)} goals"]
    if report.static:
        facts.append("container steps not run")
    else:
        facts.append(f"best guess {report.best_guess_score:.2f}, twins {report.twin_score:.2f}")
    facts.append(f"blind solve: {report.blind_solve}")
    facts.append("unchanged" if report.cached else f"{report.seconds} s")
    return f"{report.task_id} ok: {', '.join(facts)}"


def _generate(args: argparse.Namespace) -> int:
    """Write a task's spec, brief, corpus and workspace for one seed."""
    from runner import sandbox
    from runner.team.config import TeamSettings
    from runner.team.tasks.folder import write_meta
    from runner.team.tasks.suite import Suite

    source = Suite(args.tasks_dir).source(args.task)
    folder: Path = args.output_dir.resolve()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(
            f"{args.output_dir} is not an empty folder, and may hold work. Name a new one."
        )
    if args.seed < 0:
        raise UserError("--seed must be 0 or more.")
    problem = source.problem(args.seed, TeamSettings(), None)
    problem.write_texts(folder)
    for name in ("submission", *(f"workspace/{name}" for name in problem.folders)):
        (folder / name).mkdir(parents=True, exist_ok=True)
    sandbox.write_tree(problem.workspace, folder / "workspace")
    write_meta(folder, {"task_id": args.task, "seed": args.seed})
    print(f"Wrote {args.task} to {args.output_dir}")
    return 0


def _record_solve(args: argparse.Namespace) -> int:
    """Grade a blind solver's workspace, and keep its patch in the task's folder."""
    from generators.blind import load_solve, save_solve
    from generators.byproducts import without_byproducts
    from generators.grading import grade
    from runner import sandbox

    task = registry.get_generator(args.task, args.tasks_dir)
    instance = task.generate(read_seed(args.run_dir, args.task))
    if not (args.run_dir / "workspace").is_dir():
        raise UserError(f"{args.run_dir} has no workspace/. Name a folder that `generate` wrote.")
    sandbox.require_docker()
    left, texts = (
        sandbox.read_tree(args.run_dir / "workspace"),
        [instance.spec_md, instance.brief_md],
    )
    path = save_solve(instance, without_byproducts(left, instance.workspace_tree(), texts))
    solve = load_solve(task)  # Grade what was stored, since that is what the gate will grade.
    assert solve is not None
    result = grade(solve.instance, solve.tree, sandbox.grading_sandbox)
    for check in result.checks:
        print(
            f"{'ok  ' if check.ok else 'FAIL'} {check.kind:5} {check.name} {check.detail}".strip()
        )
    print(f"Score {result.workspace_score:.2f}. Stored in {path}")
    return 0 if result.passed else 1


def _new_task(args: argparse.Namespace) -> int:
    """Start a task that already passes the gate."""
    from generators.scaffold import start_task

    folder = start_task(args.task, args.tasks_dir or registry.tasks_root())
    print(f"Started {folder}")
    return 0


def read_seed(run_dir: Path, task_id: str) -> int:
    """The seed in the `run_meta.json` of a folder that `generate` wrote for this task."""
    path = run_dir / "run_meta.json"
    try:
        meta = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise UserError(f"{path} cannot be read: {error}. `generate` writes it.") from error
    match meta:
        case {"task_id": found, "seed": int(seed)} if found == task_id:
            return seed
    raise UserError(f"{path} names no seed of {task_id}. Check --task and --run-dir.")
