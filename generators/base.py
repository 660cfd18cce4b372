"""A task generator, and the instance of a task that it makes from a seed."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generators.digest import digest
from generators.errors import TaskError
from generators.sandbox import File, Link


@dataclass
class GeneratedTask:
    task_id: str
    seed: int = field(repr=False)  # It may be a held-out one.
    spec_md: str
    brief_md: str
    expected: dict[str, Any]
    """The hidden parameters, from which the checks work out what is right."""
    workspace_files: dict[str, str | bytes] = field(default_factory=dict)
    corpus_files: dict[str, str | bytes] = field(default_factory=dict)
    metadata: dict[str, Any] = field(default_factory=dict)
    solution_files: dict[str, str | bytes] = field(default_factory=dict)
    """The reference, to be laid over the workspace."""
    solution_deletes: tuple[str, ...] = ()
    """The workspace's files that the reference removes."""
    interface_md: str | None = None
    """The names, signatures and output shapes that no yes-or-no question could reveal. Only an
    interview shows it, so it is in neither digest."""

    @property
    def content_digest(self) -> str:
        """Names what the agents meet: spec, brief, corpus and workspace."""
        return digest([self.spec_md, self.brief_md, self.corpus_tree(), self.workspace_tree()])

    @property
    def grader_digest(self) -> str:
        """Names what scores the work. A change calls for a new grading, not for a new run."""
        return digest([self.expected])

    def workspace_tree(self) -> dict[str, File | Link]:
        return as_tree(self.workspace_files)

    def corpus_tree(self) -> dict[str, File | Link]:
        return as_tree(self.corpus_files)

    def solved_tree(self) -> dict[str, File | Link]:
        """The workspace as the reference leaves it."""
        tree = as_tree(self.workspace_files | self.solution_files)
        return {path: file for path, file in tree.items() if path not in self.solution_deletes}


class TaskGenerator(ABC):
    task_id: str
    domain: str
    difficulty: str = "medium"
    languages: Sequence[str] = ("python",)

    @abstractmethod
    def generate(self, seed: int) -> GeneratedTask:
        """The instance for a seed: always the same one."""

    def write_to_disk(
        self,
        generated: GeneratedTask,
        workspace_dir: str | Path,
        reports_dir: str | Path,
        task_dir: str | Path = "",
        corpus_dir: str | Path = "",
    ) -> None:
        """Write the workspace and `expected.json`; with `task_dir`, also spec, brief and corpus."""
        write_files(Path(workspace_dir), generated.workspace_files)
        write_files(Path(reports_dir), {"expected.json": json.dumps(generated.expected, indent=2)})
        if task_dir:
            texts = {"spec.md": generated.spec_md, "brief.md": generated.brief_md}
            write_files(Path(task_dir), texts)
        if generated.corpus_files and (corpus_dir or task_dir):
            write_files(Path(corpus_dir or Path(task_dir, "corpus")), generated.corpus_files)

    def validate_cross_seed(self, seed_a: int, seed_b: int) -> bool:
        """Whether two seeds differ both in workspace and in expected values."""
        a, b = self.generate(seed_a), self.generate(seed_b)
        return a.workspace_files != b.workspace_files and a.expected != b.expected


def as_file(content: str | bytes) -> File:
    """A file is executable if it opens with `#!`, since a wheel keeps no modes."""
    data = content.encode() if isinstance(content, str) else content
    return File(data, executable=data.startswith(b"#!"))


def as_tree(files: Mapping[str, str | bytes]) -> dict[str, File | Link]:
    return {path: as_file(content) for path, content in files.items()}


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path, file = folder / name, as_file(content)
        if not path.resolve().is_relative_to(folder.resolve()):
            raise TaskError(f"the file {name!r} would lie outside {folder}. Use a relative path.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
        if file.executable:
            path.chmod(0o755)
