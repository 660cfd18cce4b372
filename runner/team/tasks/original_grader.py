"""The `grade.sh` of one instance. It is tried on the untouched workspace before it judges work."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from generators.sandbox import WORKSPACE, File, Tree
from generators.score import Attestation
from runner import sandbox
from runner.errors import JobError
from runner.team.config import TeamSettings
from runner.team.tasks.needs import Needs
from runner.team.tasks.original_score import reported_score, shown_attestation, unfinished_score
from runner.team.tasks.original_scripts import Ran, Scripts, below, scratch
from runner.team.tasks.source import REPORTS, Left, Score, as_graded
from runner.team.tasks.work import AGENT_REPORTS

ADVICE = (
    "If a package on PyPI is meant, add `pip install NAME` to its grade.sh. "
    "For other software, add team.packages=[DEBIAN_PACKAGE] or name a team.image."
)
_SUBMISSION = "/shared/submission"
_ATTESTATION = "attestation.json"
_NEVER_THE_TEAMS = ("score.json", "expected.json", _ATTESTATION)


class UnfitTaskError(JobError):
    """Some check of the task cannot pass here, whatever the work."""


@dataclass
class Trial:
    """The grader's run on the untouched workspace, which the jobs of an instance share."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    outcome: tuple[Ran, bytes | None] | None = None


@dataclass(frozen=True)
class OriginalGrader:
    scripts: Scripts
    needs: Needs
    workspace: Tree
    folders: Sequence[str]
    reports: Tree
    trial: Trial

    def floor(self) -> float:
        """Whether a task is scored is settled here, so that it does not depend on the work."""
        if not self.needs.reads_the_work:
            raise UnfitTaskError(f"the grader of {self._task_id} never looks at the work")
        if parts := self.needs.absent_parts:
            raise UnfitTaskError(
                f"the workspace of {self._task_id} holds only part of a project: "
                f"it lacks {_some(parts)}"
            )
        if folders := self.needs.outside_folders:
            raise UnfitTaskError(
                f"the code of {self._task_id} reads {_some(folders)} from outside its workspace, "
                "where no run has it. Have its generator put the files in the workspace."
            )
        ran, report = self._tried()
        self._require_nothing_lacking(ran, is_untouched=True)
        if not (score := reported_score(report, "pass")):
            raise self._no_score(ran)
        return float(score["workspace_score"])

    def grade(self, left: Left, team: TeamSettings) -> Score:
        floor = {"untouched_score": self.floor()}
        if unparsed := self._tried()[0].unparsed:
            floor["unparsed_checks"] = unparsed
        passing = left.attestation_text if left.attestation == "pass" else None
        shown = shown_attestation(passing, self._task_id)
        score = self._score(left, shown, left.attestation) | floor
        if team.attestation == "graded" and left.attestation not in ("pass", "not_due"):
            return as_graded(score, self._score(left, left.attestation_text, "not_due"))
        return score

    @property
    def _task_id(self) -> str:
        return self.scripts.task.name

    def _score(
        self, left: Left, shown: str | None, state: Attestation, is_retry: bool = False
    ) -> Score:
        given = left.workspace, left.outputs, shown
        ran, report = self._tried() if given == self._untouched else self._run(*given)
        score = reported_score(report, state)
        if not (score and score["workspace_passed"]):
            self._require_nothing_lacking(ran, is_untouched=False)
        if score:
            return score
        # The work is what stops the grader only if it still finishes on the untouched workspace.
        control, report = self._run(*self._untouched)
        if not reported_score(report, state):
            raise self._no_score(ran)
        if ran.result and ran.result.limit == "time" and not is_retry:
            self._require_time_to_spare(control)
            # The machine may have been busy the first time.
            return self._score(left, shown, state, is_retry=True)
        return unfinished_score(str(ran), state)

    def _require_time_to_spare(self, untouched: Ran) -> None:
        """Right work passes more tests than none does, and so can take longer to grade."""
        if untouched.result and untouched.result.seconds > self.scripts.seconds / 2:
            raise JobError(
                f"the grader of {self._task_id} ran out of its {self.scripts.seconds:g} s, and "
                f"takes {untouched.result.seconds:.0f} s here even with no work done. "
                "Run the command again on a quieter machine, which calls no model."
            )

    @property
    def _untouched(self) -> tuple[Tree, Tree, str]:
        return self.workspace, {}, shown_attestation(None, self._task_id)

    def _tried(self) -> tuple[Ran, bytes | None]:
        with self.trial.lock:
            self.trial.outcome = self.trial.outcome or self._run(*self._untouched)
            return self.trial.outcome

    def _no_score(self, ran: Ran) -> JobError:
        return JobError(f"the grader of {self._task_id} wrote no usable score.json ({ran})")

    def _require_nothing_lacking(self, ran: Ran, is_untouched: bool) -> None:
        if names := self.needs.lacking(ran.missed, is_untouched):
            raise UnfitTaskError(f"the grader of {self._task_id} lacks {_some(names)}. {ADVICE}")

    def _run(self, tree: Tree, outputs: Tree, attestation: str | None) -> tuple[Ran, bytes | None]:
        own = {path: item for path, item in self.reports.items() if path != "score.json"}
        reports = _beside(own, below(AGENT_REPORTS, outputs))
        # A brief's `submission/notes.txt` is in the workspace, for a role that starts there.
        submission = _beside(below("submission", outputs), below("submission", tree))
        if attestation is not None:
            submission = {**submission, _ATTESTATION: File(attestation.encode(errors="replace"))}
        task = self.scripts.inside
        command = ["bash", f"{task}/grade.sh", WORKSPACE, REPORTS, _SUBMISSION, task]
        command += [f"{REPORTS}/expected.json"] if "expected.json" in reports else []
        env = {
            "NEEDED_MODULES": " ".join(self.needs.modules),
            "NEEDED_NODE_PACKAGES": " ".join(self.needs.node_packages),
        }
        supplied = dict(self.needs.snapshots)
        if self.needs.wants_expected_in_workspace:
            supplied |= {path: item for path, item in own.items() if path == "expected.json"}
        with scratch() as folder:
            for name in self.folders:
                if not any(str(part) in tree for part in (Path(name), *Path(name).parents)):
                    (folder / "workspace" / name).mkdir(parents=True, exist_ok=True)
            sandbox.write_tree(_beside(supplied, tree, ()), folder / "workspace")
            sandbox.write_tree(reports, folder / "reports")
            sandbox.write_tree(submission, folder / "submission")
            ran = self.scripts.run(command, folder, env, grades=True)
            with suppress(OSError):
                if ran.result and ran.result.limit != "time":
                    return ran, sandbox.read_file(folder / "reports", "score.json")
            return ran, None


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:4]) + f" and {len(names) - 4} more" * (len(names) > 4)


def _beside(first: Tree, more: Tree, barred: Sequence[str] = _NEVER_THE_TEAMS) -> Tree:
    """The first tree, and those of the team's other files that can stand beside it."""
    taken = {*barred, *(path.partition("/")[0] for path in first)}
    return {**first, **{p: item for p, item in more.items() if p.partition("/")[0] not in taken}}
