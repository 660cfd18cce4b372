"""The terminal. Nothing printed here is read as markup, since much of it comes from models."""

import os
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

from generators.errors import TaskError
from runner.errors import UserError
from runner.secrets import scrub
from runner.text import printable

if TYPE_CHECKING:
    from rich.console import Console

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def make_console(stderr: bool = False) -> "Console":
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else 200
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def say(console: "Console", text: str, style: str | None = None) -> None:
    console.print(printable(scrub(text)), style=style, soft_wrap=True)


def exit_code(command: Callable[[], int]) -> int:
    """Run a command, and turn what stops it into a short message."""
    try:
        return command()
    except (UserError, TaskError) as error:
        print(f"error: {printable(scrub(str(error)))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception:
        print(scrub(traceback.format_exc()), file=sys.stderr)
        return FAILED
