"""Takes tasks through the gate, side by side, skipping those that passed and have not changed."""

import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict
from pathlib import Path

from generators.blind import load_solve
from generators.errors import GraderError, TaskError
from generators.gate.cache import Cache, Entry
from generators.gate.graded import graded_failures
from generators.gate.report import Failure, Report
from generators.gate.static import static_failures
from generators.registry import get_generator
from generators.rules import PUBLIC_SEEDS
from generators.sandbox import SandboxFactory


def validate(
    folder: Path,
    seeds: Sequence[int] = PUBLIC_SEEDS,
    sandbox_factory: SandboxFactory | None = None,
    cache: Cache | None = None,
) -> Report:
    """The gate on one task's folder. With no factory, only the steps that need no container."""
    entry = cache.report(folder, seeds, static=sandbox_factory is None) if cache else Entry()
    if stored := entry.read():
        return Report(**stored | {"cached": True})
    report = _validate(folder, seeds, sandbox_factory, cache)
    if report.ok:
        entry.write(asdict(report))
    return report


def validate_many(
    folders: Sequence[Path],
    seeds: Sequence[int] = PUBLIC_SEEDS,
    sandbox_factory: SandboxFactory | None = None,
    cache: Cache | None = None,
    jobs: int | None = None,
) -> Iterator[Report]:
    """Each task's report, as soon as it is ready."""
    pool = ThreadPoolExecutor(jobs or os.cpu_count())
    try:
        futures = [pool.submit(validate, f, seeds, sandbox_factory, cache) for f in folders]
        for future in as_completed(futures):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _validate(
    folder: Path, seeds: Sequence[int], factory: SandboxFactory | None, cache: Cache | None
) -> Report:
    if not seeds:
        raise TaskError("the gate needs at least one seed.")
    report, start = Report(folder.name, list(seeds), static=factory is None), time.monotonic()
    try:
        for failure in _failures(folder, factory, report, cache):
            if failure not in report.failures:
                report.failures.append(failure)
    except TaskError as error:
        report.failures.append(Failure("format", str(error)))
    except GraderError as error:
        report.failures.append(Failure("grader", str(error)))
    report.seconds = round(time.monotonic() - start, 1)
    return report


def _failures(
    folder: Path, factory: SandboxFactory | None, report: Report, cache: Cache | None
) -> Iterator[Failure]:
    task = get_generator(folder.name, folder.parent)
    report.goals = [check.name for check in task.checks if check.kind == "goal"]
    report.guards = [check.name for check in task.checks if check.kind == "guard"]
    yield from static_failures(task, report.seeds)
    is_sound = report.ok
    solve = None
    try:
        solve = load_solve(task)
        report.blind_solve = "stored" if solve else "none"
    except TaskError as error:
        report.blind_solve = "failed"
        yield Failure("blind-solve", str(error))
    if factory and is_sound:
        yield from graded_failures(task, solve, factory, report, cache)
