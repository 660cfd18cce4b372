"""`teambench grade`."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from leaderboard.text import count, printable
from runner.errors import UserError
from runner.teambench import arguments
from runner.teambench.arguments import Commands

if TYPE_CHECKING:
    from runner.team.config import TeamSettings
    from runner.team.tasks.suite import Suite


def add_commands(commands: Commands) -> None:
    add_folder_arguments(arguments.add_command(commands, "grade", _grade), "score.json")


def add_folder_arguments(parser: argparse.ArgumentParser, printed: str) -> None:
    parser.add_argument("--task", required=True, metavar="ID")
    parser.add_argument("--run-dir", type=Path, required=True, metavar="DIR")
    parser.add_argument("--json", action="store_true", help=f"print {printed}")
    arguments.add_tasks_dir(parser)
    help_ = "tasks_dir or team.image, where the run has its own"
    parser.add_argument("overrides", nargs="*", action="extend", metavar="KEY=VALUE", help=help_)


def open_folder(
    args: argparse.Namespace,
) -> tuple["Suite", int | str, "TeamSettings", dict[str, Any]]:
    """The suite, the seed and the settings of `--run-dir`, and all of its `run_meta.json`."""
    from runner.config.consent import with_named_software
    from runner.config.values import validated
    from runner.team.config import TeamSettings
    from runner.team.tasks.folder import META, read_meta
    from runner.team.tasks.suite import Suite

    folder: Path = args.run_dir.resolve()
    meta = read_meta(args.run_dir)
    stored = {"tasks_dir": meta.get("tasks_dir"), "team": meta.get("team") or {}}
    settings = with_named_software(stored, _named_software(args))
    suite = Suite(settings["tasks_dir"])
    suite.require(args.task)
    if meta.get("task_id") != args.task:
        raise UserError(f"{args.run_dir} is of the task {meta.get('task_id')}.\nCheck --task.")
    if not (folder / "workspace").is_dir() or (folder / "workspace").is_symlink():
        raise UserError(f"{args.run_dir} has no folder workspace/.\nPut the work there.")
    if meta.get("seed") is None:
        raise UserError(f"{args.run_dir / META} names no seed.\nAdd the one that was generated.")
    [seed] = arguments.seeds([str(meta["seed"])])
    return suite, seed, validated(settings["team"], TeamSettings), meta


def _grade(args: argparse.Namespace) -> int:
    """Grade the workspace and attestation in a run's folder, or in one that `generate` wrote."""
    from runner import sandbox
    from runner.config.seeds import seed_value
    from runner.team.tasks.folder import SCORE, write_score

    folder: Path = args.run_dir.resolve()
    suite, seed_name, team, meta = open_folder(args)
    source, seed = suite.source(args.task), seed_value(seed_name)
    sandbox.require_docker()
    problem = source.problem(seed, team, folder if "condition" in meta else None)
    work = problem.work_in(folder, team.limits)
    score = problem.grade(work, meta.get("attested_by", "someone") is not None, team)
    write_score(folder, score)
    if args.json:
        print(json.dumps(score, indent=2))
        return 0
    for check in score["checks"]:
        state = "ok  " if check["ok"] else "FAIL"
        print(printable(f"{state} {check['kind']:5} {check['name']} {check['detail']}".strip()))
    print(f"{describe_score(score)} Wrote {args.run_dir / SCORE}")
    if score["attestation"] in ("missing", "bad") and team.attestation == "required":
        example = json.dumps({"task_id": args.task, "verdict": "pass"})
        print(f"A partial score needs submission/attestation.json, as in {example}")
    return 0


def _named_software(args: argparse.Namespace) -> dict[str, Any]:
    from runner.config.overrides import parse_axes
    from runner.config.values import merged, nested

    named = {"tasks_dir": args.tasks_dir} if args.tasks_dir else {}
    for key, axis in parse_axes(args.overrides or []).items():
        if key not in ("tasks_dir", "team.image") or axis.size != 1:
            raise UserError(
                f"this command cannot take this {key}.\n"
                "It takes one value each of tasks_dir and team.image."
            )
        named = merged(named, nested(key, axis.values[0]))
    return named


def describe_score(score: Mapping[str, Any]) -> str:
    floor = f" (untouched: {score['untouched_score']:.2f})" if "untouched_score" in score else ""
    unparsed = score.get("unparsed_checks")
    fault = f" The grader has {count(unparsed, 'check')} that cannot be parsed." if unparsed else ""
    return (
        f"{'PASS' if score['pass'] else 'FAIL'}: partial score "
        f"{score['secondary']['partial_score']:.2f}, workspace score "
        f"{score['workspace_score']:.2f}{floor}, "
        f"attestation {score['attestation'].replace('_', ' ')}.{fault}"
    )
