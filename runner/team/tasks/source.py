"""What a task in any format gives the team runner."""

from collections.abc import Callable, Iterable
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
from runner.team.tasks.work import (
    AGENT_REPORTS,
    Work,
    laid_over,
    outputs_of,
    read_outputs,
    read_work,
)

Score = dict[str, Any]
REPORTS, SHORT_WORKSPACE = "/shared/reports", "/workspace"


class Left(NamedTuple):
    """What a team has left to be graded."""

    workspace: Tree
    attestation: Attestation
    attestation_text: str | None
    outputs: Tree
    """Its files outside the workspace, by their paths in a run's folder."""


@dataclass(frozen=True)
class Problem:
    """One instance of a task."""

    info: TaskInfo
    spec: str
    brief: str
    corpus: Tree
    workspace: Tree
    grader: Callable[[Left, TeamSettings], Score]
    software: sandbox.Software
    """For the roles' commands and for the grader."""
    solution: Tree | None = None
    folders: tuple[str, ...] = ()
    """Those of the workspace, which may be empty."""
    interface: str | None = None
    paths: tuple[str, ...] = ()
    """Of `REPORTS` and `SHORT_WORKSPACE`, those that the spec or the brief names."""
    outputs: tuple[str, ...] = ()
    """The folders of a run, besides the workspace, that the grader gets."""
    floor: Callable[[], float] | None = None
    """The untouched workspace's score, where the format does not make that 0.

    Call it before any model: it is a `JobError` if the task could not be graded fairly.
    """
    lacked: Callable[[Iterable[str]], list[str]] = lambda results: []
    """Of what was added since the run began, that which its tool results show it to have missed."""

    def mounts(self, folder: Path, access: sandbox.Access) -> list[sandbox.Mount]:
        """A role has the `paths` as it has the workspace."""
        sources = {REPORTS: folder / AGENT_REPORTS, SHORT_WORKSPACE: folder / "workspace"}
        paths = self.paths if "workspace" in access.mounted else ()
        return [sandbox.Mount(sources[path], path, "workspace" in access.writes) for path in paths]

    def write_texts(self, folder: Path) -> None:
        texts = {"spec.md": File(self.spec.encode()), "brief.md": File(self.brief.encode())}
        sandbox.write_tree(texts, folder)
        sandbox.write_tree(self.corpus, folder / "corpus")

    def work_in(self, folder: Path, limits: sandbox.Limits) -> Work:
        outputs = read_outputs(folder, self.outputs, limits)
        return read_work(folder, self.workspace, limits) | outputs

    def grade(self, work: Work, attestation_is_due: bool, team: TeamSettings) -> Score:
        """The content of `score.json`. A fault of the grader is a `JobError`."""
        tree, text = laid_over(self.workspace, work), work.get("attestation")
        state = read_attestation(text, self.info.task_id) if attestation_is_due else "not_due"
        try:
            return self.grader(Left(tree, state, text, outputs_of(work)), team)
        except GraderError as error:
            raise JobError(str(error)) from None


def as_graded(score: Score, by_the_grader: Score) -> Score:
    """For `team.attestation=graded`, where an attestation counts only if a check reads it."""
    own = ("pass", "primary", "secondary", "failure_modes")
    return score | {key: by_the_grader[key] for key in own}


class Digests(NamedTuple):
    instance: str
    """Of what the agents meet."""
    grader: str
    solution: str | None
    interface: str | None = None


class Source(Protocol):
    """A task, from which instances come."""

    info: TaskInfo

    def digests(self, seed: int) -> Digests: ...

    def text_size(self, seed: int) -> int:
        """About how long the spec and the brief are. It needs no container."""

    def problem(self, seed: int, team: TeamSettings, run_folder: Path | None) -> Problem: ...
