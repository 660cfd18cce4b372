"""How a sweep went."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from runner.console import BAD_INPUT, FAILED, INTERRUPTED


@dataclass
class Report:
    jobs: int
    folders: list[Path] = field(default_factory=list)
    """Of the jobs that have a result, `error` included."""
    output_dirs: set[Path] = field(default_factory=set)
    """Those that hold them."""
    ran: int = 0
    resumed: int = 0
    skipped: int = 0
    errors: list[tuple[str, str]] = field(default_factory=list)
    """A job's title, and why it has no score."""
    notes: Counter[str] = field(default_factory=Counter)
    stopped_by: str | None = None
    interrupted: bool = False

    def add(self, output_dir: Path, folder: Path, notes: list[str]) -> None:
        self.output_dirs.add(output_dir)
        self.folders.append(folder)
        self.notes.update(notes)

    @property
    def ended(self) -> int:
        return self.ran + self.skipped + len(self.errors)

    @property
    def exit_code(self) -> int:
        if self.interrupted:
            return INTERRUPTED
        return BAD_INPUT if self.stopped_by else FAILED if self.errors else 0
