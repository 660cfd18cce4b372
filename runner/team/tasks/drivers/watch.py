"""Runs in each Python process of a suite's script, to note what the task's code does not find.

Graders hide their errors, so a missing module would otherwise pass for a failed check.
"""

from __future__ import annotations

import _posixsubprocess
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import FrameType

    import pytest

_LIBRARY = os.path.dirname(os.__file__)  # noqa: PTH120 (pathlib would slow every start)
# These only act on their caller's behalf.
_GO_BETWEENS = ("importlib", "_frozen_importlib", "subprocess", "_pytest.outcomes", __name__)


def _note(kind: str, name: str) -> None:
    with open("/tmp/.lacks", "a") as file:  # noqa: PTH123
        file.write(f"{kind} {name}\n")


def _is_asked_by_the_task() -> bool:
    """Libraries look for much that they can do without."""
    frame: FrameType | None = sys._getframe()
    while frame and str(frame.f_globals.get("__name__")).startswith(_GO_BETWEENS):
        if frame.f_code.co_name == "_handle_fromlist":  # The name may be no module at all.
            return False
        frame = frame.f_back
    if frame is None or frame.f_globals.get("__name__") == "runpy":
        return True
    path = frame.f_code.co_filename
    return not (path.startswith((_LIBRARY, "<frozen")) or "-packages/" in path or ".whl/" in path)


class _LastFinder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None = None, target: object = None) -> None:
        is_last = not any(
            finder.find_spec(name, path)
            for finder in sys.meta_path[sys.meta_path.index(_LastFinder) + 1 :]
        )
        if is_last and _is_asked_by_the_task():
            _note("module", name)


def _fork_exec(
    command: Sequence[str],
    places: Sequence[bytes],
    *more: object,
    start: Callable[..., int] = _posixsubprocess.fork_exec,
) -> int:
    """`subprocess` starts each command so. An audit hook would slow code that a grader times."""
    name = os.fsdecode(command[0])
    if "/" not in name and not any(map(os.path.exists, places)) and _is_asked_by_the_task():
        _note("command", name)
    return start(command, places, *more)


def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> None:
    """pytest stops at an option whose plugin is missing."""
    import atexit

    def note_unknown() -> None:
        for word in parser.parse_known_and_unknown_args(args)[1]:
            if word.startswith("-"):
                _note("option", word.partition("=")[0])

    atexit.register(note_unknown)  # By then, each conftest.py has added its own.


sys.meta_path.append(_LastFinder)
_posixsubprocess.fork_exec = _fork_exec  # type: ignore[assignment]
