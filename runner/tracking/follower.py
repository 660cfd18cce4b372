"""The process that writes a sweep's runs to MLflow. It reads JSON lines, and answers in them."""

import contextlib
import json
import os
import queue
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def follow() -> None:
    lines = _lines_as_they_come()
    task = next(lines)
    try:
        _copy(task, (Path(folder) for folder in lines))
    except Exception as error:
        _answer({"error": f"{type(error).__name__}: {error}"})


def _copy(task: dict[str, Any], folders: Iterator[Path]) -> None:
    from runner.job import job_type
    from runner.store.result import read_result
    from runner.tracking.store import Store, Sweep, result_version

    store = Store(task["uri"], task["experiment"])
    _answer({"page": store.page(task["benchmark"])})
    job_type(task["benchmark"]).warm_up()
    # Asking MLflow about thousands of finished runs would take longer than skipping them does.
    ledger = Path(task["output_dir"], ".mlflow", store.key)
    logged = set(ledger.read_text().split()) if ledger.exists() else set()
    try:
        for folder in folders:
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


def _lines_as_they_come() -> Iterator[Any]:
    """A thread drains the pipe, so that a slow store never blocks the sweep."""
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()

    def drain() -> None:
        for line in sys.stdin:
            lines.put(line)
        lines.put("")

    threading.Thread(target=drain, daemon=True).start()
    return (json.loads(line) for line in iter(lines.get, ""))


def _answer(message: dict[str, Any]) -> None:
    try:
        print(json.dumps(message), flush=True)
    except BrokenPipeError:  # The sweep was killed. Its next start sends the rest.
        sys.exit()


if __name__ == "__main__":
    follow()
    os._exit(0)  # Tearing down MLflow's modules would keep the user waiting for a second more.
