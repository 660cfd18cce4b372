"""The `teambench` command: a thin front to the jobs that `python -m runner` runs."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version

from runner import secrets
from runner.console import FAILED, exit_code, make_console, say
from runner.errors import JobError
from runner.teambench import arguments


def main(argv: Sequence[str] | None = None) -> int:
    return exit_code(lambda: _main(argv))


def _main(argv: Sequence[str] | None) -> int:
    from runner.teambench import (
        authoring,
        catalogue,
        explaining,
        grading,
        play,
        running,
        submitting,
    )

    parser = argparse.ArgumentParser(
        prog="teambench",
        description="Run a Planner, an Executor and a Verifier on TeamBench's tasks.",
        epilog="With no key: teambench run --model mock --tasks S1_hidden_spec",
    )
    parser.add_argument(
        "--version", action="version", version=f"coordbench {version('coordbench')}"
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # Each module adds its parsers, whose `handler` takes the arguments and gives the exit code.
    for module in (running, submitting, grading, explaining, catalogue, play, authoring):
        module.add_commands(commands)
    args = arguments.parse(parser, argv)
    secrets.load_dotenv()
    try:
        return int(args.handler(args))
    except JobError as error:
        say(make_console(stderr=True), f"error: {error}")
        return FAILED
