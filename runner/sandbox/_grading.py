"""Containers for graders: with a copy of a workspace, or with folders of the host."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress

from generators.sandbox import WORKSPACE, CommandResult, File, Sandbox, Tree, WreckedError
from runner.errors import JobError
from runner.sandbox._container import Container
from runner.sandbox._images import COMMANDS, STANDARD, Software, ensure_image
from runner.sandbox._settings import DEFAULT_LIMITS, MIB, Limits, Mount, Settings
from runner.sandbox._trees import check_paths

_MAX_READ_BYTES = 32 * MIB


class CommandSandbox:
    """`generators.sandbox.Sandbox`, but for `reset`."""

    def __init__(self, settings: Settings) -> None:
        self._container = Container(settings)

    def run(
        self,
        command: str | Sequence[str],
        *,
        stdin: str | bytes = b"",
        timeout: float = 20,
        cwd: str = ".",
        env: Mapping[str, str] | None = None,
    ) -> CommandResult:
        return self._container.run(command, _as_bytes(stdin), timeout, cwd, env or {})

    def read(self, path: str) -> bytes:
        return self._container.call("read", path=path, limit=_MAX_READ_BYTES)[1]

    def write(self, path: str, content: str | bytes) -> None:
        self._container.call("write", _as_bytes(content), path=path)

    def close(self) -> None:
        self._container.close()


class _GradingSandbox(CommandSandbox):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._resetting = threading.Lock()

    def reset(self, tree: Tree) -> None:
        """Where the container is wrecked or cannot be cleaned, a new one takes its place."""
        check_paths(tree)
        with self._resetting:
            with suppress(OSError, WreckedError):
                return self._fill(tree)
            self._container.close()
            self._container = Container(self._container.settings)
            try:
                return self._fill(tree)
            except OSError as error:
                raise JobError(f"Cannot copy the tree to {WORKSPACE}: {error.strerror}") from error

    def _fill(self, tree: Tree) -> None:
        entries = [
            (path, len(node.content), node.executable, None)
            if isinstance(node, File)
            else (path, 0, False, node.target)
            for path, node in tree.items()
        ]
        contents = b"".join(node.content for node in tree.values() if isinstance(node, File))
        self._container.call("reset", contents, entries=entries)


@contextmanager
def grading_sandbox(
    tree: Tree, *, limits: Limits = DEFAULT_LIMITS, software: Software = STANDARD
) -> Iterator[Sandbox]:
    """A fresh container that sees nothing of the host, with a copy of `tree` as its workspace."""
    settings = Settings(ensure_image(COMMANDS, software), limits, workspace_in_memory=True)
    with closing(_GradingSandbox(settings)) as sandbox:
        sandbox.reset(tree)
        yield sandbox


@contextmanager
def command_sandbox(
    mounts: Sequence[Mount], *, limits: Limits = DEFAULT_LIMITS, software: Software = STANDARD
) -> Iterator[CommandSandbox]:
    """A fresh container with these mounts. It starts in `WORKSPACE` if mounted, else in /tmp."""
    settings = Settings(ensure_image(COMMANDS, software), limits, tuple(mounts))
    with closing(CommandSandbox(settings)) as sandbox:
        yield sandbox


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
