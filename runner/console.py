"""The terminal. Nothing printed here is read as markup, since much of it comes from models."""

import contextlib
import errno
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO, cast

from generators.errors import TaskError
from leaderboard.text import printable
from runner.errors import UserError
from runner.secrets import scrub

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
        _complain(f"error: {printable(scrub(str(error)))}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard(sys.stdout)
        return FAILED
    except Exception:
        _complain(scrub(traceback.format_exc()))
        return FAILED


def _complain(text: str) -> None:
    with outliving_the_reader(lambda: None):
        print(text, file=sys.stderr)


@contextlib.contextmanager
def outliving_the_reader(on_gone: Callable[[], None]) -> Iterator[None]:
    """Once a pipe is closed or the terminal has gone, printing does nothing, whoever prints."""
    out, err = (cast(TextIO, _Output(stream, on_gone)) for stream in (sys.stdout, sys.stderr))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            yield
        finally:
            out.flush()
            err.flush()


class _Output:
    def __init__(self, stream: TextIO, on_gone: Callable[[], None]) -> None:
        self._stream, self._on_gone = stream, on_gone

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._unless_gone():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._unless_gone():
            self._stream.flush()

    @contextlib.contextmanager
    def _unless_gone(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.ECONNRESET, errno.EIO):
                raise
            _discard(self._stream)
            self._on_gone()


def _discard(stream: TextIO) -> None:
    """What is still in its buffer would otherwise fail again when Python exits."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
