"""Running the scripts of a suite in the original's format, each in a fresh container."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from generators.sandbox import CommandResult, Tree, WreckedError
from runner import sandbox
from runner.team.containers.checkpoint import remove
from runner.team.containers.thread_pools import on_a_core

DRIVERS = Path(__file__).with_name("drivers")
SECONDS = 300


@dataclass(frozen=True)
class Ran:
    result: CommandResult | None
    """None if the container was wrecked."""
    missed: list[str]
    """What its processes did not find."""
    unparsed: int = 0
    """How many of its checks were syntax errors in the shell."""

    def __str__(self) -> str:
        if self.result is None:
            return "it broke its container"
        last_words = " ".join(self.result.stderr.split())[-400:]
        limit = f", at the limit on {self.result.limit}" if self.result.limit else ""
        return f"exit code {self.result.exit_code}{limit}: {last_words or 'no message'}"


@dataclass(frozen=True)
class Scripts:
    task: Path
    limits: sandbox.Limits
    software: sandbox.Software
    seconds: float = SECONDS

    @property
    def inside(self) -> str:
        """The task's folder, as its scripts see it."""
        return f"/suite/{self.task.parent.name}/{self.task.name}"

    def run(self, command: list[str], shared: Path, env: Mapping[str, str], *, grades: bool) -> Ran:
        """Each folder in `shared` is mounted below /shared."""
        mounts = [sandbox.Mount(path, f"/shared/{path.name}", True) for path in shared.iterdir()]
        mounts += [sandbox.Mount(sandbox.staged(DRIVERS), "/drivers"), *self._suite_mounts()]
        container = sandbox.command_sandbox(mounts, limits=self.limits, software=self.software)
        # Generators in this format may depend on the order of a set.
        env = {"PYTHONHASHSEED": "0", **env}
        sandbox.image_digest(self.software)  # A build must not hold up other containers' starts.
        with on_a_core(container, grades=grades) as box:
            try:
                watched = ["bash", "/drivers/watched.sh", *command]
                result = box.run(watched, timeout=self.seconds, cwd="/suite", env=env)
                noted = box.run("sort -u /tmp/.lacks").stdout.splitlines()
            except WreckedError:
                return Ran(None, [])
        missed = [line for line in noted if not line.startswith("unparsed ")]
        unparsed = len(noted) - len(missed)
        for names in re.findall(r"ENVIRONMENT INCOMPLETE, missing:(.*)", result.stderr):
            missed += [f"need {name}" for name in names.split()]
        return Ran(result, missed, unparsed)

    def _suite_mounts(self) -> list[sandbox.Mount]:
        """The agent's code runs here too. So `.env` stays out, and a root of no suite."""
        folders, root = {self.task.parent}, self.task.parents[1]
        if any((root / name).is_dir() for name in ("generators", "harness")):
            visible = (path for path in root.iterdir() if not path.name.startswith("."))
            folders |= {path for path in visible if path.is_dir() and not path.is_symlink()}
        return [sandbox.Mount(path, f"/suite/{path.name}") for path in sorted(folders)]


@contextmanager
def scratch() -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(dir=sandbox.scratch_root()))
    try:
        for name in ("workspace", "reports", "submission", "texts"):
            (folder / name).mkdir()
        yield folder
    finally:
        remove(folder)


def below(name: str, tree: Tree) -> Tree:
    prefix = f"{name}/"
    return {path[len(prefix) :]: item for path, item in tree.items() if path.startswith(prefix)}
