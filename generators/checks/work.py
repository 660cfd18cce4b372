"""The work under test, as a check sees it: inputs go in, and outputs come back to the host."""

import json
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar, cast

from generators.checks.comparing import (
    CheckFailedError,
    Format,
    Raised,
    brief,
    expect,
    expect_equal,
    parse,
)
from generators.checks.container import Container
from generators.primitives import SeededRandom
from generators.sandbox import WORKSPACE, CommandResult, File, Link, Sandbox

T = TypeVar("T")
PROBES = "/tmp/probes"
TOTAL_SECONDS = 60.0
COMMAND_SECONDS = 10.0
SLOW_COMMAND_SECONDS = 45.0
_SECONDS_ONCE_HUNG = 3.0
_FORMATS: dict[str, Format] = {
    ".json": "json",
    ".jsonl": "jsonl",
    ".yaml": "yaml",
    ".yml": "yaml",
    ".csv": "csv",
}


class Work:
    """A container with a copy of the workspace. All the checks of a grading share it, in order."""

    def __init__(
        self,
        container: Container,
        *,
        original: Mapping[str, File | Link],
        probes: Mapping[str, str | bytes],
        variant: Callable[[str | None], Mapping[str, str | bytes]],
        streams: Callable[[str], SeededRandom],
        submitted_digest: str,
    ) -> None:
        self._container = container
        self._original = original
        self._probes = probes
        self._streams = streams
        self._remembered: dict[str, tuple[Any, Exception | None]] = {}
        self._built: dict[str, CommandResult] = {}
        self._has_probes = False
        self._seconds_spent = 0.0
        self._hangs = 0
        self.variant = variant
        self.submitted_digest = submitted_digest
        self.rng = streams("")
        """For inputs that the agent has not seen. Each check has its own stream."""

    def begin(self, check: str) -> None:
        self.rng = self._streams(check)

    def run(
        self,
        command: str | Sequence[str],
        *,
        stdin: str | bytes = b"",
        env: Mapping[str, str] | None = None,
        cwd: str = ".",
        exit_code: int | None = 0,
        timeout: float = COMMAND_SECONDS,
    ) -> CommandResult:
        """Run a shell line or an argument list. Another exit code fails the check, unless None."""
        line = command if isinstance(command, str) else shlex.join(command)
        _expect_passable(line, cwd, *(env or {}), *(env or {}).values())
        if PROBES in line:
            self._install_probes()
        result = self._execute(command, stdin, timeout, env, cwd)
        if exit_code not in (None, result.exit_code):
            raise CheckFailedError(f"{brief(line)} {_ending(result)}")
        return result

    def build(self, command: str) -> None:
        """Run a compiler or `make`, once in a grading however many checks ask."""
        if command not in self._built:
            self._built[command] = self.run(command, exit_code=None, timeout=SLOW_COMMAND_SECONDS)
        result = self._built[command]
        expect(result.exit_code == 0, f"{brief(command)} {_ending(result)}")

    def call(self, target: str, cases: Iterable[object]) -> list[Any]:
        """Call `path.py:function` or `path.js:function` on each case, all in one process.

        A tuple is a case's arguments, and anything else is its only one. Each result is JSON data
        or a `Raised`. A path in `probes/` is the task's own scenario, which imports the work.
        """
        path, _, function = target.partition(":")
        calls = [_arguments(case) for case in cases]
        if not function or not calls:
            raise ValueError("call() needs a target such as 'app/tax.py:total', and some cases")
        if path.startswith("probes/"):
            self._install_probes()
            path = PROBES + path.removeprefix("probes")
        driver = "call.py" if path.endswith(".py") else "call.js"
        request = json.dumps({"path": path, "function": function, "calls": calls})
        return _outcomes(self.drive(driver, request), len(calls))

    def result(self, target: str, *arguments: object) -> Any:
        """`call` once. An exception fails the check."""
        [result] = self.call(target, [arguments])
        expect(not isinstance(result, Raised), f"{target} gave {brief(result, 300)}")
        return result

    def expect_calls(
        self,
        target: str,
        cases: Iterable[object],
        want: Callable[..., object] | Sequence[object],
        *,
        within: float = 0,
    ) -> None:
        """`call`, and compare with a list of results, or with a model that takes the same case."""
        cases = list(cases)
        wanted = [want(*deepcopy(_arguments(case))) for case in cases] if callable(want) else want
        for case, got, right in zip(cases, self.call(target, cases), wanted, strict=True):
            what = f"{target.partition(':')[2]}({brief(_arguments(case), 160)[1:-1]})"
            expect_equal(got, right, what, within=within)

    def sql(self, *scripts: str, database: str = ":memory:") -> list[Any]:
        """Run scripts on one SQLite connection. Each gives its last rows, or a `Raised`."""
        request = json.dumps({"database": database, "scripts": scripts})
        return _outcomes(self.drive("sql.py", request), len(scripts))

    def read_bytes(self, path: str) -> bytes:
        return self._on_file(path, "read", lambda sandbox: sandbox.read(path))

    def read(self, path: str) -> str:
        """Always as UTF-8, and with its own line ends: how a file is written may be graded."""
        return self.read_bytes(path).decode("utf-8-sig", errors="replace")

    def load(self, path: str) -> Any:
        """A JSON, JSON Lines, YAML or CSV file as data."""
        return parse(self.read(path), _FORMATS[PurePosixPath(path).suffix])

    def write(self, path: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self._on_file(path, "written", lambda sandbox: sandbox.write(path, data))

    def expect_unchanged(self, *paths: str) -> None:
        """These files are still as the task gave them."""
        for path in paths:
            given = cast(File, self._original[path]).content
            expect(self.read_bytes(path) == given, f"{path} was changed")

    def restore(self) -> None:
        """Go back to the workspace as the agent left it, with no process and an empty /tmp."""
        self._container.restore()
        self._forget_files()

    def remember(self, name: str, compute: Callable[[], T]) -> T:
        if name not in self._remembered:
            outer, self.rng = self.rng, self._streams(name)
            try:
                self._remembered[name] = compute(), None
            except Exception as error:
                self._remembered[name] = None, error
            self.rng = outer
        value, failure = self._remembered[name]
        if failure:
            raise failure
        return cast(T, deepcopy(value))

    def drive(self, driver: str, request: str, timeout: float = COMMAND_SECONDS) -> Any:
        """The answer of one of our programs in `drivers/`: the JSON on its last line."""
        start = ["node", "-e"] if driver.endswith(".js") else ["python3", "-I", "-B", "-c"]
        result = self._execute([*start, _driver_source(driver)], request, timeout)
        answer = result.stdout.rstrip("\n").rpartition("\n")[2]
        expect(result.exit_code == 0 and answer, f"the code gave no result: it {_ending(result)}")
        return parse(answer, "json")

    def _execute(
        self,
        command: str | Sequence[str],
        stdin: str | bytes,
        timeout: float,
        env: Mapping[str, str] | None = None,
        cwd: str = ".",
    ) -> CommandResult:
        left = TOTAL_SECONDS - self._seconds_spent
        expect(left > 0, f"not run: the work has used up the grading's {TOTAL_SECONDS:.0f} s")
        # Work that keeps hanging gets less time, so that the checks after it still have a turn.
        seconds = min(timeout, max(left, 1), _SECONDS_ONCE_HUNG if self._hangs >= 3 else timeout)
        data = stdin.encode() if isinstance(stdin, str) else stdin
        folder = str(PurePosixPath(WORKSPACE, cwd))
        result = self._use(
            lambda s: s.run(command, stdin=data, timeout=seconds, cwd=folder, env=env)
        )
        self._seconds_spent += result.seconds
        self._hangs += result.limit == "time"
        expect(result.limit is None, f"the code hit the {result.limit} limit")
        return result

    def _use(self, action: Callable[[Sandbox], T]) -> T:
        try:
            return self._container.use(action)
        except CheckFailedError as error:
            if not isinstance(error.__cause__, OSError):  # Wrecked: the next container is new.
                self._seconds_spent += COMMAND_SECONDS
                self._forget_files()
            raise

    def _on_file(self, path: str, verb: str, action: Callable[[Sandbox], T]) -> T:
        def attempt(sandbox: Sandbox) -> T:
            try:
                return action(sandbox)
            except OSError as error:
                raise CheckFailedError(f"{path} cannot be {verb}: {error}") from error

        _expect_passable(path)
        return self._use(attempt)

    def _install_probes(self) -> None:
        if not self._has_probes:
            for name, content in self._probes.items():
                self.write(f"{PROBES}/{name}", content)
            self._has_probes = True

    def _forget_files(self) -> None:
        self._built.clear()
        self._has_probes = False


@cache
def _driver_source(name: str) -> str:
    return (Path(__file__).parent / "drivers" / name).read_text(encoding="utf-8")


def _arguments(case: object) -> list[Any]:
    return list(case) if isinstance(case, tuple) else [case]


def _outcomes(answer: Any, count: int) -> list[Any]:
    expect(isinstance(answer, list) and len(answer) == count, f"garbled results: {brief(answer)}")
    return [_outcome(entry) for entry in answer]


def _outcome(entry: object) -> object:
    match entry:
        case {"value": value}:
            return value
        case {"raised": [str(name), *bases], "message": str(message)}:
            return Raised(name, message, tuple(bases))
    raise CheckFailedError(f"garbled result: {brief(entry)}")


def _ending(result: CommandResult) -> str:
    said = (result.stderr.strip() or result.stdout.strip())[-200:]
    return f"exited with code {result.exit_code}" + (f": {said}" if said else "")


def _expect_passable(*texts: str) -> None:
    """A check may pass the work's output on to a command, where it must not upset the sandbox."""
    for text in texts:
        fits = "\0" not in text and len(text.encode()) < 100_000
        expect(fits, f"{brief(text)} cannot be part of a command or a path")
