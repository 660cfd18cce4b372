"""Runs in the container: runs the work's tests against one variant after another.

pytest is imported once, and each run is a fork. No run meets another's variant or files.
"""

import contextlib
import ctypes
import gc
import importlib
import io
import json
import os
import shutil
import signal
import sys
import tarfile
from pathlib import Path
from typing import Any, NoReturn

RUN_SECONDS = 10
WORKSPACE = Path.cwd()
PR_SET_DUMPABLE = 4
OPTIONS = ["-q", "--assert=plain", "--tb=no", "--continue-on-collection-errors", "--maxfail=0"]
# Each plugin that has no bearing on outcomes costs time in every run.
UNUSED_PLUGINS = "cacheprovider stepwise doctest junitxml pastebin faulthandler setuponly setupplan"
OPTIONS += [f"-pno:{plugin}" for plugin in UNUSED_PLUGINS.split()]


class Recorder:
    """Writes outcomes as they come, so that a crash or a hang keeps the earlier ones."""

    def __init__(self, log: int) -> None:
        self.log = log

    def note(self, name: str, ok: bool) -> None:
        os.write(self.log, json.dumps([name, ok]).encode() + b"\n")

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            self.note(report.nodeid, False)

    def pytest_collection_finish(self, session: Any) -> None:
        for item in session.items:
            self.note(item.nodeid, False)

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.when == "call" or not report.passed:
            self.note(report.nodeid, report.passed)


def run_tests(tests: str, log: int) -> NoReturn:
    try:
        os.setsid()
        for stream in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        signal.alarm(RUN_SECONDS)
        sys.path.insert(0, str(WORKSPACE))
        importlib.import_module("pytest").main([*OPTIONS, tests], plugins=[Recorder(log)])
    finally:
        os._exit(0)


def outcomes(tests: str) -> dict[str, bool]:
    log = os.memfd_create("outcomes")
    if (child := os.fork()) == 0:
        run_tests(tests, log)
    os.waitpid(child, 0)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child, signal.SIGKILL)
    with os.fdopen(log) as lines:
        lines.seek(0)
        return dict(json.loads(line) for line in lines)


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def lay_out(snapshot: bytes, variant: dict[str, str]) -> None:
    for folder in (WORKSPACE, Path("/tmp"), Path("/dev/shm")):
        for entry in folder.glob("*"):
            remove(entry)
    with tarfile.open(fileobj=io.BytesIO(snapshot)) as archive:
        archive.extraction_filter = lambda member, _: member  # It is our own archive.
        archive.extractall(WORKSPACE)
    for name, source in variant.items():
        path = WORKSPACE / name
        path.parent.mkdir(parents=True, exist_ok=True)
        remove(path)
        path.write_text(source, encoding="utf-8")


def main() -> None:
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0)  # The tests cannot open our stdin through /proc.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for plugin in importlib.import_module("_pytest.config").default_plugins:
        importlib.import_module(f"_pytest.{plugin}")
    for module in ("pytest", "pdb", "unittest", "readline"):
        importlib.import_module(module)
    gc.freeze()

    snapshot = io.BytesIO()
    with tarfile.open(fileobj=snapshot, mode="w") as archive:
        for entry in WORKSPACE.iterdir():
            archive.add(entry, entry.name, filter=lambda m: None if m.name.endswith(".pyc") else m)

    results = []
    # Unbuffered, so that a fork holds no later variant.
    with os.fdopen(0, "rb", buffering=0) as requests:
        for line in requests:
            request = json.loads(line)
            lay_out(snapshot.getvalue(), request["files"])
            results.append(outcomes(request["tests"]))
    print(json.dumps(results))


if __name__ == "__main__":
    main()
