"""The process that writes a sweep's runs to MLflow. It reads JSON lines, and answers in them."""

import contextlib
import json
import os
import queue
import signal
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def follow() -> None:
    inbox = _Inbox()
    try:
        _copy(inbox)
    except Exception as error:
        _answer({"error": f"{type(error).__name__}: {error}"})


class _Inbox:
    """A thread drains the pipe, so that a slow store never blocks the sweep."""

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._is_closed = False
        threading.Thread(target=self._drain, daemon=True).start()

    def __iter__(self) -> Iterator[Any]:
        while (line := self._lines.get()) and not self._is_closed:
            yield json.loads(line)

    def close(self, *_: object) -> None:
        self._is_closed = True
        self._lines.put("")

    def _drain(self) -> None:
        for line in sys.stdin:
            self._lines.put(line)
        self._lines.put("")


def _copy(inbox: _Inbox) -> None:
    from runner.job import BENCHMARKS
    from runner.store.result import read_result
    from runner.tracking.store import Store, Sweep, benchmark_of, quiet_mlflow, result_version

    task = next(iter(inbox))
    quiet_mlflow()
    _import_mlflow_alone()
    # From here on, a sudden end could leave half a run, or a new store with half its tables.
    signal.signal(signal.SIGTERM, inbox.close)
    store = Store(task["uri"], task["experiment"])
    _answer({"page": store.page(task["benchmark"])})
    if task["benchmark"] not in BENCHMARKS:  # The sweep's own program may have registered it.
        BENCHMARKS[task["benchmark"]] = task["job"]
        sys.path += task["path"]
    benchmark_of(task["benchmark"]).warm_up()
    # Asking MLflow about thousands of finished runs would take longer than skipping them does.
    ledger = Path(task["output_dir"], ".mlflow", store.key)
    logged = set(ledger.read_text().split()) if ledger.exists() else set()
    try:
        for folder in map(Path, inbox):
            result = read_result(folder)
            if result and (version := result_version(result)) not in logged:
                store.log(folder, result, Sweep(**task["sweep"]))
                with contextlib.suppress(OSError):
                    ledger.parent.mkdir(exist_ok=True)
                    with ledger.open("a") as file:
                        file.write(f"\n{version}")
            _answer({"logged": True})
    finally:
        store.close()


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
