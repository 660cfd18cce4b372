"""What the commands' parsers share, and how their arguments become overrides."""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from runner.console import make_console, say
from runner.errors import UserError

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Handler = Callable[[argparse.Namespace], int]
OUTPUT_DIR = "shared/runs"


class Words(argparse.Action):
    """A list that leaves any KEY=VALUE after it to the overrides."""

    def __call__(self, _: object, args: argparse.Namespace, words: Any, *__: object) -> None:
        for word in words:
            name = "overrides" if "=" in word else self.dest
            setattr(args, name, [*(getattr(args, name) or []), word])


def parse(parser: argparse.ArgumentParser, argv: Sequence[str] | None) -> argparse.Namespace:
    """Overrides may stand anywhere, though argparse takes only one stretch of them."""
    args, rest = parser.parse_known_args(argv)
    if hasattr(args, "overrides") and not any(word.startswith("-") for word in rest):
        args.overrides = [*(args.overrides or []), *rest]
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return args


def add_command(commands: Commands, name: str, handler: Handler) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=handler.__doc__, description=handler.__doc__)
    parser.set_defaults(handler=handler)
    return parser


def add_tasks_dir(parser: argparse.ArgumentParser) -> None:
    help_ = "another suite, in our format or the original's"
    parser.add_argument("--tasks-dir", type=Path, metavar="DIR", help=help_)


def add_model_arguments(parser: argparse.ArgumentParser, *, required: bool) -> None:
    help_ = "gpt-*, o3, claude-*, gemini-*, PROVIDER/MODEL, FILE.py:OBJECT, mock or reference"
    parser.add_argument("--model", required=required, help=help_)
    parser.add_argument("--base-url", metavar="URL", help="a server of your own")
    help_ = "a folder of your own roles, conditions and models"
    parser.add_argument(
        "--config-dir", type=Path, action="append", default=[], metavar="DIR", help=help_
    )
    help_ = "as for python -m runner"
    parser.add_argument("overrides", nargs="*", action="extend", metavar="KEY=VALUE", help=help_)


def model_overrides(name: str, base_url: str | None, config_dirs: Sequence[Path] = ()) -> list[str]:
    from runner.resources import data_dir

    folders = (data_dir("conf"), *config_dirs)
    options = {path.stem for folder in folders for path in folder.glob("model/*.yaml")}
    if base_url:
        named = [override("model.name", name), override("model.base_url", base_url)]
        return ["model=litellm", *named]
    if name in options:
        return [override("model", name)]
    if name.startswith("mock"):
        return ["model=mock"]
    if re.fullmatch(r".+\.py:[\w.]+", name):
        return ["model=python", override("model.target", name)]
    return ["model=litellm", override("model.name", name)]


def override(key: str, *values: object) -> str:
    """Whatever the values hold, they stay values."""
    from runner.config.overrides import quoted

    texts = (str(value) if isinstance(value, int) else quoted(str(value)) for value in values)
    return f"{key}={','.join(dict.fromkeys(texts))}"


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        say(make_console(stderr=True), f"note: {note}", "yellow")


def seeds(words: Iterable[str]) -> list[int | str]:
    for word in words:
        if not re.fullmatch(r"(holdout-)?[0-9]+", word):
            raise UserError(f"{word} is not a seed.\nUse whole numbers with spaces between: 0 1 2.")
    return [int(word) if word.isdigit() else word for word in words]
