"""Each role's container. What a role may not read is not mounted."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from generators.sandbox import WORKSPACE, CommandResult, WreckedError
from runner.sandbox._container import Container
from runner.sandbox._images import COMMANDS, FILES, STANDARD, Software, ensure_image
from runner.sandbox._settings import (
    DEFAULT_LIMITS,
    Limits,
    Mount,
    Settings,
    container_user,
    start_folder,
)
from runner.sandbox._walk import hand_over

TARGETS = {
    "spec": "/task/spec.md",
    "brief": "/task/brief.md",
    "corpus": "/task/corpus",
    "workspace": WORKSPACE,
    "messages": "/shared/messages",
    "submission": "/shared/submission",
}
# A command goes in by stdin: as an argument it would match its own `pkill -f`, and could not pass
# 128 KiB. The shell takes all of it first, or a program that reads stdin would get the rest.
_RUN_THE_REST = b'eval "$(</dev/stdin)"; exit\n'
_NO_TEXT = re.compile(r"[\0\ud800-\udfff]")


@dataclass(frozen=True)
class RunDirs:
    """Where a run's two task files and four folders are on the host."""

    spec: Path
    brief: Path
    corpus: Path
    workspace: Path
    messages: Path
    submission: Path

    @classmethod
    def under(cls, folder: Path) -> Self:
        return cls(**{name: folder / Path(target).name for name, target in TARGETS.items()})


@dataclass(frozen=True)
class Access:
    """What a container holds, by the names in `TARGETS`. Nothing else can be mounted."""

    reads: tuple[str, ...]
    writes: tuple[str, ...] = ()
    executes: bool = False

    @property
    def mounted(self) -> list[str]:
        return [name for name in TARGETS if name in self.reads + self.writes]

    @property
    def cwd(self) -> str:
        return start_folder("workspace" in self.mounted, self.executes)

    def mounts(self, dirs: RunDirs) -> list[Mount]:
        return [
            Mount(getattr(dirs, name), TARGETS[name], writable=name in self.writes)
            for name in self.mounted
        ]


class ToolError(Exception):
    """A call that could not be done as asked. The message is for the agent."""


@dataclass(frozen=True)
class Page:
    """Part of a text file or of a folder's listing. Positions count characters."""

    text: str
    offset: int
    total: int

    @property
    def next_offset(self) -> int | None:
        end = self.offset + len(self.text)
        return end if end < self.total else None


class RoleBox:
    """A role's tools. Each raises `WreckedError` or `JobError` once the container is lost."""

    def __init__(self, container: Container) -> None:
        self._container = container

    def read(self, path: str, offset: int = 0, limit: int = 4000) -> Page:
        if not (isinstance(offset, int) and isinstance(limit, int) and offset >= 0 and limit > 0):
            raise ToolError("offset must be a whole number from 0, and limit one from 1")
        limit = min(limit, self._container.settings.limits.output_bytes)
        with _tool_errors(path=path):
            reply, _ = self._container.call("page", path=path, offset=offset, limit=limit)
        return Page(reply["text"], offset, reply["total"])

    def write(self, path: str, content: str) -> None:
        with _tool_errors(path=path, content=content):
            self._container.call("write", content.encode(errors="replace"), path=path)

    def run(self, cmd: str, timeout: float = 60) -> CommandResult:
        with _tool_errors(cmd=cmd):
            if _NO_TEXT.search(cmd):
                return CommandResult(126, "", "cannot run a NUL or a lone surrogate\n", 0)
            return self._container.run(["bash"], _RUN_THE_REST + cmd.encode(), timeout, ".", {})

    def end_processes(self) -> None:
        """On return, nothing runs that could change a file. The box can be used again."""
        if self._container.settings.executes:
            with suppress(WreckedError):  # A wrecked container has been removed already.
                self._container.call("end")
            self._container.reclaim_mounts()


@contextmanager
def role_container(
    access: Access,
    dirs: RunDirs,
    limits: Limits = DEFAULT_LIMITS,
    *,
    software: Software = STANDARD,
    more: Sequence[Mount] = (),
) -> Iterator[RoleBox]:
    """Start a role's container, and remove it at the end. Folders that are missing are made."""
    mounts = [*access.mounts(dirs), *more]
    for mount in mounts:
        if mount.source not in (dirs.spec, dirs.brief):
            mount.source.mkdir(parents=True, exist_ok=True)
        if not mount.writable:
            hand_over(mount.source, *container_user(), to_write=False)
    image = ensure_image(COMMANDS, software) if access.executes else ensure_image(FILES, STANDARD)
    with closing(Container(Settings(image, limits, mounts, access.executes))) as container:
        yield RoleBox(container)


@contextmanager
def _tool_errors(**texts: object) -> Iterator[None]:
    """Refuse arguments that are not text, and word the helper's refusals for the agent."""
    for name, text in texts.items():
        if not isinstance(text, str):
            raise ToolError(f"{name} must be a string")
    try:
        yield
    except OSError as error:
        subject = f"{error.filename!r:.300}: " if error.filename is not None else ""
        raise ToolError(f"{subject}{error.strerror}") from error
