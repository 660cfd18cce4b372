"""`teambench explain`."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from generators.sandbox import Tree
from leaderboard.folders import JOURNAL, RESULT, Json
from leaderboard.text import printable
from runner.config.seeds import HOLDOUT_SECRET
from runner.console import make_console, say
from runner.errors import UserError
from runner.teambench import arguments, grading
from runner.teambench.arguments import Commands

if TYPE_CHECKING:
    from generators.task import Instance
    from runner.store.result import Result
    from runner.team.config import TeamSettings

_FIRST_WORKERS = ("executor", "oracle", "restricted")


def add_commands(commands: Commands) -> None:
    parser = arguments.add_command(commands, "explain", _explain)
    grading.add_folder_arguments(parser, "explanation.json")


def _explain(args: argparse.Namespace) -> int:
    """Say which value of each hidden rule the work follows, and where a team lost a rule."""
    from runner import sandbox
    from runner.team.explain import showing
    from runner.team.explain.explaining import explain, instance_of, require_rules, store
    from runner.team.tasks.work import laid_over, read_work

    suite, seed, team, _ = grading.open_folder(args)
    require_rules(suite, args.task)
    instance, folder = instance_of(suite, args.task, seed), args.run_dir
    result = _finished_run(folder, instance)
    sandbox.require_docker()
    generated = instance.workspace_tree()
    tree = laid_over(generated, read_work(folder.resolve(), generated, team.limits))
    if result and tree == laid_over(generated, _stored_work(folder)):
        explanation = _of_run(folder, instance, tree, team, result)
    else:
        explanation = explain(instance, tree, team)
        if result:
            _note("workspace/ was changed after the run, so this is not about the team's work")
        else:
            store(folder, explanation)
    if args.json:
        print(json.dumps(explanation, indent=2))
    else:
        print("\n".join(map(printable, showing.lines(explanation))))
    return 0


def _finished_run(folder: Path, instance: "Instance") -> "Result | None":
    """None for a folder that `generate` wrote."""
    from runner.store.result import read_result

    if not ((folder / JOURNAL).exists() or (folder / RESULT).exists()):
        return None
    result = read_result(folder)
    if not result or result.status != "ok":
        raise UserError(
            f"the run in {folder} has not finished, so a missing rule may be nobody's fault.\n"
            "Run its command again to resume it."
        )
    if not (folder / JOURNAL).is_file():  # It would seem that nobody had said or passed anything.
        raise UserError(f"{folder / JOURNAL} is missing.\nCopy it from the run again.")
    if result.provenance.get("instance") != instance.content_digest:
        is_held_out = isinstance(result.config.get("seed"), str)
        fix = f"the {HOLDOUT_SECRET} and " * is_held_out
        raise UserError(
            f"the run in {folder} met another instance than {instance.task_id} gives now.\n"
            f"Use {fix}the version of the task that it ran with (--tasks-dir DIR)."
        )
    return result


def _stored_work(folder: Path) -> Json:
    from runner.team.tasks.work import WORK

    try:
        return dict(json.loads((folder / WORK).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise UserError(f"{folder / WORK} cannot be read.\nCopy it from the run again.") from None


def _of_run(
    folder: Path, instance: "Instance", tree: Tree, team: "TeamSettings", result: "Result"
) -> Json:
    from runner.team.explain.explaining import explain, store
    from runner.team.explain.history import read_history

    # Format 1 stored no roles, since they could not be changed.
    roles = result.provenance.get("roles", {})
    workers = [name for name, role in roles.items() if "workspace" in role["writes"]]
    attester = result.config["condition"]["attested_by"]
    history = read_history(folder, instance, tree, workers if roles else _FIRST_WORKERS, attester)
    is_current = result.provenance.get("grader") == instance.grader_digest
    score = result.details["score"] if is_current else None
    explanation = explain(instance, tree, team, history, score=score)
    if is_current:
        store(folder, explanation)
    else:
        _note("nothing is stored, since the grader has changed. Rerun the sweep with explain=true")
    return explanation


def _note(text: str) -> None:
    say(make_console(stderr=True), f"note: {text}.", "yellow")
