"""What a task in any format gives the team runner."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from generators.errors import GraderError
from generators.info import TaskInfo
from generators.sandbox import File, Tree
from generators.score import Attestation, read_attestation
from runner import sandbox
from runner.errors import JobError
from runner.team.config import TeamSettings
from runner.team.tasks.work import Work, laid_over

Score = dict[str, Any]


@dataclass(frozen=True)
class Problem:
    """One instance of a task."""

    info: TaskInfo
    spec: str
    brief: str
    corpus: Tree
    workspace: Tree
    grader: Callable[[Tree, Attestation, str | None, TeamSettings], Score]
    solution: Tree | None = None
    folders: tuple[str, ...] = ()
    """Those of the workspace, which may be empty."""

    def write_texts(self, folder: Path) -> None:
        texts = {"spec.md": File(self.spec.encode()), "brief.md": File(self.brief.encode())}
        sandbox.write_tree(texts, folder)
        sandbox.write_tree(self.corpus, folder / "corpus")

    def grade(self, work: Work, attestation_is_due: bool, team: TeamSettings) -> Score:
        """The content of `score.json`. A fault of the grader is a `JobError`."""
        tree, text = laid_over(self.workspace, work), work.get("attestation")
        state = read_attestation(text, self.info.task_id) if attestation_is_due else "not_due"
        try:
            return self.grader(tree, state, text, team)
        except GraderError as error:
            raise JobError(str(error)) from None


class Digests(NamedTuple):
    instance: str
    """Of what the agents meet."""
    grader: str
    solution: str | None


class Source(Protocol):
    """A task, from which instances come."""

    info: TaskInfo

    def digests(self, seed: int) -> Digests: ...

    def text_size(self, seed: int) -> int:
        """About how long the spec and the brief are. It needs no container."""

    def problem(self, seed: int, team: TeamSettings, run_folder: Path | None) -> Problem: ...
