"""What a result says of the containers in which its run was played."""

from pathlib import Path

from runner import sandbox
from runner.store.files import write_atomically
from runner.store.result import Outcome

_SOFT_LIMITS = "soft_limits.txt"


def keep_soft_limits(folder: Path) -> list[str]:
    """All that were ever soft in this run, which may be resumed or regraded on another engine."""
    path = folder / _SOFT_LIMITS
    before = path.read_text(encoding="utf-8").split() if path.is_file() else []
    limits = sorted({*before, *sandbox.soft_limits()})
    if limits != before:
        write_atomically(path, "\n".join(limits) + "\n")
    return limits


def add_engine(outcome: Outcome, folder: Path) -> None:
    engine, soft = sandbox.engine(), keep_soft_limits(folder)
    outcome.provenance["engine"] = {
        "name": engine.name,
        "version": engine.version,
        "rootless": engine.rootless,
        "soft_limits": soft,
    }
    if soft:
        outcome.notes.append(f"the kernel did not enforce the limits on: {', '.join(soft)}")
