"""`python -m runner`: the Hydra app."""

import argparse
import sys
import textwrap
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml
from hydra._internal.callbacks import Callbacks
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.types import HydraContext

from runner import secrets
from runner.config.groups import PRIMARY, Groups, create_hydra
from runner.config.overrides import is_for_hydra, parse_axes, quoted
from runner.config.plan import JobBuilder
from runner.config.schema import SWEEP_KEYS, JobConfig
from runner.config.values import keys_of
from runner.console import exit_code
from runner.job import BENCHMARKS, Job, job_type

if TYPE_CHECKING:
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


def plan(overrides: Sequence[str], config_dirs: Sequence[Path] = ()) -> list[Job[Any]]:
    """The jobs that these overrides mean. Nothing is run."""
    secrets.load_dotenv()
    groups = Groups(create_hydra(config_dirs).config_loader)
    return JobBuilder(groups).jobs([line for line in overrides if not is_for_hydra(line)])


def run(overrides: Sequence[str], config_dirs: Sequence[Path] = ()) -> "Report":
    """Run a sweep, as the command does. Bad input raises `UserError` before any job starts."""
    secrets.load_dotenv()
    loader = create_hydra(config_dirs).config_loader
    ours = [line for line in overrides if not is_for_hydra(line)]
    # Hydra sees no value of ours, so it can write no key and no held-out seed to its own files.
    config = Groups(loader).load(_experiment(ours), [o for o in overrides if is_for_hydra(o)])
    callbacks = Callbacks(config)
    callbacks.on_multirun_start(config=config, config_name=PRIMARY)
    context = HydraContext(config_loader=loader, callbacks=callbacks)
    sweeper = Plugins.instance().instantiate_sweeper(
        config=config, hydra_context=context, task_function=lambda _: None
    )
    report: Report = sweeper.sweep(ours)
    callbacks.on_multirun_end(config=config, config_name=PRIMARY)
    return report


def _experiment(overrides: Sequence[str]) -> dict[str, str]:
    """An experiment may also choose the launcher, where it is the only one."""
    axis = parse_axes(overrides).get("experiment")
    return {"experiment": str(axis.values[0])} if axis and axis.size == 1 else {}


def _main(args: argparse.Namespace) -> int:
    overrides = list(args.overrides)
    if args.config_path:
        stored = Path(args.config_path, args.config_name).with_suffix(".yaml")
        overrides.append(f"rerun={quoted(str(stored))}")
    if args.help:
        print(_help(args.config_dir))
    elif args.cfg == "job":
        configs = (job.config.model_dump(mode="json") for job in plan(overrides, args.config_dir))
        print(yaml.safe_dump_all(configs, sort_keys=False), end="")
    elif args.cfg or args.info:
        _show_hydra(args, overrides)
    else:
        return run(overrides, args.config_dir).exit_code
    return 0


def _show_hydra(args: argparse.Namespace, overrides: Sequence[str]) -> None:
    hydra = create_hydra(args.config_dir)
    shown = [line for line in overrides if is_for_hydra(line) or line.startswith("+experiment=")]
    try:
        if args.cfg:
            hydra.show_cfg(PRIMARY, shown, args.cfg, package=None)
        else:
            hydra.show_info(args.info, PRIMARY, shown)
    except HydraException as error:
        sys.exit(f"error: {error}")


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
    add("-cn", "--config-name", default="config", help=argparse.SUPPRESS)
    add("-c", "--cfg", choices=["job", "hydra"], help="print each job's config, or Hydra's")
    add("--resolve", action="store_true", help=argparse.SUPPRESS)
    add(
        "-i",
        "--info",
        nargs="?",
        const="all",
        choices=["all", "plugins", "searchpath", "defaults"],
        help="print Hydra's state",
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
    names = ("experiment", "model", "condition", "table", "prompt", "seeds")
    common = keys_of(JobConfig)
    lines = [_parser().format_help(), "config groups:"]
    lines += [row(name, groups.options(name)) for name in names]
    lines += [row("task", ["dining", "or an id from `teambench list-tasks`"]), "", "keys:"]
    lines += [row("sweep", SWEEP_KEYS), row("job", [k for k in common if k not in SWEEP_KEYS])]
    for benchmark in BENCHMARKS:
        own = [key for key in keys_of(job_type(benchmark).config_type) if key not in common]
        lines.append(
            row(
                benchmark,
                [key for key in own if not key.startswith("roles.") or key.count(".") == 1],
            )
        )
    return "\n".join([*lines, "", _EXAMPLES])
