"""What a grader needs from a container. The runner supplies the implementation."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol

WORKSPACE = "/shared/workspace"


@dataclass(frozen=True)
class File:
    content: bytes
    executable: bool = False


@dataclass(frozen=True)
class Link:
    """A symbolic link. It is made again inside a container, and never followed on the host."""

    target: str


Tree = Mapping[str, File | Link]
"""A workspace by relative POSIX path."""


@dataclass(frozen=True)
class CommandResult:
    exit_code: int
    stdout: str
    stderr: str
    seconds: float
    limit: str | None = None
    """The limit that the command hit: time, output, memory, processes or disk."""


class WreckedError(Exception):
    """The code under test broke its container. That fails its checks; it is no fault of ours."""


class Sandbox(Protocol):
    """A container with no network. Relative paths start at `WORKSPACE`; `/tmp` is writable."""

    def run(
        self,
        command: str | Sequence[str],
        *,
        stdin: str | bytes = b"",
        timeout: float = 20,
        cwd: str = WORKSPACE,
        env: Mapping[str, str] | None = None,
    ) -> CommandResult:
        """Run a shell line (str) or an argument list."""

    def read(self, path: str) -> bytes:
        """A regular file's bytes. Raises OSError for anything else, or for a huge file."""

    def write(self, path: str, content: str | bytes) -> None:
        """Write a file and its parent folders. Raises OSError if that cannot be done."""

    def reset(self, tree: Tree) -> None:
        """End every process, empty all writable folders, and make the workspace hold `tree`."""


SandboxFactory = Callable[[Tree], AbstractContextManager[Sandbox]]
"""Opens a fresh container whose workspace is a copy of the tree."""
