"""The process that writes a sweep's runs to MLflow. It reads JSON lines, and answers in them."""

import contextlib
import json
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generators.digest import digest
from runner.tracking.location import cause_of

_REPORT_SECONDS = 5


def follow() -> None:
    inbox = _Inbox()
    try:
        _copy(inbox)
    except Exception as error:
        _answer({"error": cause_of(error)})


class _Inbox:
    """A thread drains the pipe, so that a slow store never blocks the sweep."""

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self.is_closed = False
        threading.Thread(target=self._drain, daemon=True).start()

    def __iter__(self) -> Iterator[Any]:
        """Gives None whenever nothing has come for a while."""
        while True:
            try:
                line = self._lines.get(timeout=_REPORT_SECONDS)
            except queue.Empty:
                line = "null"
            if not line or self.is_closed:
                return
            yield json.loads(line)

    def close(self, *_: object) -> None:
        self.is_closed = True
        self._lines.put("")

    def _drain(self) -> None:
        for line in sys.stdin:
            self._lines.put(line)
        self._lines.put("")


def _copy(inbox: _Inbox) -> None:
    from runner.job import BENCHMARKS
    from runner.store.result import read_result
    from runner.tracking.contents import Contents, benchmark_of
    from runner.tracking.parent import Parent
    from runner.tracking.store import Store, quiet_mlflow

    task = next(filter(None, inbox))
    quiet_mlflow()
    _import_mlflow_alone()
    # From here on, a sudden end could leave half a run, or a new store with half its tables.
    signal.signal(signal.SIGTERM, inbox.close)
    store = Store(task["uri"], task["experiment"], task["all_traces"])
    _answer({"page": store.page(task["benchmark"])})
    if task["benchmark"] not in BENCHMARKS:  # The sweep's own program may have registered it.
        BENCHMARKS[task["benchmark"]] = task["job"]
        sys.path += task["path"]
    benchmark_of(task["benchmark"]).warm_up()
    output_dir = Path(task["output_dir"])
    parent = Parent(store, output_dir, task["record"] and Path(task["record"]))
    ledger = _Ledger(output_dir / ".mlflow" / store.key)

    def log(folder: str, name: str) -> None:
        if result := read_result(Path(folder)):
            parent.add(contents := Contents(Path(folder), result, name, parent.keys))
            if (entry := digest([contents.version, name, store.traced])[:16]) not in ledger.held:
                store.log(contents, parent.run_id)
                ledger.add(entry)

    due = 0.0
    try:
        for run in inbox:
            try:
                if run:
                    log(*run)
                    _answer({"logged": True})
                if time.monotonic() > due:
                    due = time.monotonic() + _REPORT_SECONDS
                    parent.report()
            except Exception as error:
                store.check()
                _answer({"error": f"{run[1] if run else 'its parent run'}: {cause_of(error)}"})
    finally:
        parent.close()
    if not inbox.is_closed:
        _answer({"drawing": True})
        _answer({"warning": parent.plot()})


class _Ledger:
    """Asking MLflow about thousands of finished runs would take longer than skipping them does."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.held = set(path.read_text().split()) if path.exists() else set()

    def add(self, entry: str) -> None:
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(exist_ok=True)
            with self._path.open("a") as file:
                file.write(f"\n{entry}")


def _import_mlflow_alone() -> None:
    """MLflow imports these where it finds them, for datasets and models. They take 80 MB."""
    unused = dict.fromkeys({"numpy", "pandas", "pyarrow", "scipy"} - sys.modules.keys())
    sys.modules.update(unused)  # type: ignore[arg-type]  # None makes an import fail.
    try:
        import mlflow  # noqa: F401
    finally:
        for name in unused:
            del sys.modules[name]


def _answer(message: dict[str, Any]) -> None:
    try:
        print(json.dumps(message), flush=True)
    except BrokenPipeError:  # The sweep was killed. Its next start sends the rest.
        sys.exit()


if __name__ == "__main__":
    follow()
    os._exit(0)  # Tearing down MLflow's modules would keep the user waiting for a second more.
