"""`python -m runner`: the Hydra app."""

import argparse
import sys
import textwrap
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from hydra.core.global_hydra import GlobalHydra
from hydra.types import RunMode

from runner.config.grammar import quoted
from runner.config.groups import Groups, create_hydra
from runner.config.schema import SWEEP_KEYS, JobConfig
from runner.config.values import keys_of
from runner.console import exit_code
from runner.errors import UserError
from runner.job import Job, benchmarks, job_type
from runner.planning import completion, show
from runner.planning.plan import Plan, Request
from runner.sweep.launch import launch
from runner.sweep.report import Report

_EXAMPLES = """examples:
  python -m runner +experiment=sim5nc --multirun
  python -m runner +experiment=sim5nc model=gpt-5.2 seeds=public dry_run=true
  python -m runner model=litellm model.name=openai/NAME model.base_url=http://127.0.0.1:8000/v1
  python -m runner task=S1_hidden_spec condition=oracle,restricted,full model=mock
  python -m runner rerun=RUN_FOLDER
"""


def main(argv: Sequence[str] | None = None) -> int:
    return exit_code(lambda: _main(_parser().parse_intermixed_args(argv)))


def plan(overrides: Request, config_dirs: Sequence[Path] = ()) -> list[Job[Any]]:
    """The jobs that a list of overrides, or a composed config, means. Nothing is run."""
    planned = Plan(overrides, config_dirs)
    if planned.is_search:
        raise UserError("a search picks its jobs as it goes.\nPlan it without hydra/sweeper=.")
    return planned.jobs


def run(overrides: Request, config_dirs: Sequence[Path] = ()) -> Report:
    """The task function: run a config from `hydra.compose`, or a list of overrides.

    Bad input raises `UserError` before any job starts.
    """
    return launch(Plan(overrides, config_dirs), run)


def initialize(config_dirs: Sequence[Path] = ()) -> None:
    """Point `hydra.compose("coordbench", …)` at our configs, under those in `config_dirs`."""
    hydra = create_hydra(config_dirs)
    GlobalHydra.instance().clear()
    GlobalHydra.instance().initialize(hydra)


def _main(args: argparse.Namespace) -> int:
    overrides = list(args.overrides)
    if args.config_path:
        stored = Path(args.config_path, args.config_name or "config").with_suffix(".yaml")
        overrides.append(f"rerun={quoted(str(stored))}")
    _require_together(args)
    if args.help:
        print(_help(args.config_dir))
    elif args.shell_completion:
        print(completion.answer(overrides))
    elif args.cfg:
        sys.stdout.write(
            show.config(Plan(overrides, args.config_dir), args.cfg, args.package, args.resolve)
        )
    elif args.info:
        sys.stdout.write(show.info(Plan(overrides, args.config_dir), args.info))
    else:
        planned = Plan(overrides, args.config_dir)
        if args.multirun:
            planned.config.hydra.mode = planned.config.hydra.mode or RunMode.MULTIRUN
        return launch(planned, run).exit_code
    return 0


def _require_together(args: argparse.Namespace) -> None:
    """A flag that only shows something must never start a paid sweep."""
    if (args.package or args.resolve) and not (args.cfg or args.help):
        raise UserError("--package and --resolve go with --cfg.\nAdd --cfg job.")
    if args.cfg and args.info:
        raise UserError("--cfg and --info are both given.\nKeep one of them.")
    if args.config_name not in (None, "coordbench") and not args.config_path:
        raise UserError(
            "--config-name goes with --config-path RUN_FOLDER.\nTo use a file of your own, save it "
            "as DIR/experiment/NAME.yaml and pass --config-dir DIR +experiment=NAME."
        )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m runner",
        usage="%(prog)s [KEY=VALUE ...] [--multirun] [--config-dir DIR]",
        description="Run DPBench or TeamBench. Commas sweep a key, as in model=random,ordered.",
        add_help=False,
    )
    add = parser.add_argument
    add("overrides", nargs="*", metavar="KEY=VALUE", help="Hydra overrides, in any order")
    add("-h", "--help", action="store_true", help="show this help")
    add("-m", "--multirun", action="store_true", help="optional: whatever sweeps is always swept")
    add(
        "-cd",
        "--config-dir",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="a folder of your own config groups",
    )
    add("-cp", "--config-path", metavar="DIR", help="a run folder to run again, as rerun=DIR does")
    add("-cn", "--config-name", help=argparse.SUPPRESS)
    add("-c", "--cfg", choices=["job", "hydra", "all"], help="print each job's config, or Hydra's")
    add("-p", "--package", metavar="KEY", help="with --cfg: print only this part")
    add("--resolve", action="store_true", help="with --cfg: fill in Hydra's own ${…} too")
    add("-i", "--info", nargs="?", const="all", choices=show.TOPICS, help="print Hydra's state")
    add(
        "-sc",
        "--shell-completion",
        action="store_true",
        help='set up with: eval "$(python -m runner -sc install=bash)"',
    )
    add("--version", action="version", version=f"coordbench {version('coordbench')}")
    return parser


def _help(config_dirs: Sequence[Path]) -> str:
    def row(name: str, words: Sequence[str]) -> str:
        head = f"  {name:<13}"
        text = ", ".join(words)
        return textwrap.fill(
            text, 100, initial_indent=head, subsequent_indent=" " * 15, break_on_hyphens=False
        )

    groups = Groups(create_hydra(config_dirs).config_loader)

    common = keys_of(JobConfig)
    lines = [_parser().format_help(), "config groups:"]
    lines += [row(name, groups.options(name)) for name in completion.GROUPS]
    lines += [row("task", ["dining", "or an id from `teambench list-tasks`"]), "", "keys:"]
    lines += [row("sweep", SWEEP_KEYS), row("job", [k for k in common if k not in SWEEP_KEYS])]
    for benchmark in benchmarks():
        own = [key for key in keys_of(job_type(benchmark).config_type) if key not in common]
        lines.append(
            row(
                benchmark,
                [key for key in own if not key.startswith("roles.") or key.count(".") == 1],
            )
        )
    return "\n".join([*lines, "", _EXAMPLES])
