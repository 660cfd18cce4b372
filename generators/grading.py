"""Grades a workspace with its task's checks.

A check that raises something other than `CheckFailedError` has either a bug, or output of a shape
that it did not expect. The reference tells which: if the check holds there, the work is to blame.
"""

from contextlib import closing
from dataclasses import dataclass

from generators.checks import CheckFailedError, Params, Work
from generators.checks.container import Container
from generators.checks.declaring import Check, Kind
from generators.digest import digest
from generators.errors import GraderError, TaskError
from generators.primitives import stream
from generators.sandbox import SandboxFactory, Tree
from generators.task import Instance, describe

_DETAIL_LENGTH = 400


@dataclass(frozen=True)
class CheckResult:
    name: str
    kind: Kind
    ok: bool
    detail: str = ""


@dataclass(frozen=True)
class Grade:
    checks: tuple[CheckResult, ...]

    @property
    def passed(self) -> bool:
        return bool(self.checks) and not self.failed

    @property
    def failed(self) -> list[CheckResult]:
        return [check for check in self.checks if not check.ok]

    @property
    def goals_met(self) -> list[str]:
        return [check.name for check in self.checks if check.kind == "goal" and check.ok]

    @property
    def workspace_score(self) -> float:
        """The share of goals met. Each broken guard cancels one, down to 0."""
        goals = sum(check.kind == "goal" for check in self.checks)
        broken = sum(check.kind == "guard" for check in self.failed)
        return max(0, len(self.goals_met) - broken) / max(1, goals)


def grade(instance: Instance, tree: Tree, sandbox_factory: SandboxFactory) -> Grade:
    """Raises `GraderError` for a fault of the checks or the container, never for the work's."""
    try:
        result, surprised = _run_checks(instance, tree, sandbox_factory)
        if surprised:
            reference = instance.solved_tree()
            control = result
            if tree != reference:
                control, _ = _run_checks(instance, reference, sandbox_factory)
            for check in control.failed:
                if check.name in surprised:
                    raise _bug(instance, check.name, surprised[check.name])
    except TaskError as error:
        raise GraderError(f"{instance.task_id} cannot be graded: {error}") from error
    return result


def _run_checks(
    instance: Instance, tree: Tree, factory: SandboxFactory
) -> tuple[Grade, dict[str, Exception]]:
    """The grade, and what each check raised that it did not mean to."""
    results, surprised = [], {}
    with closing(Container(factory, tree)) as container:
        work = _work(instance, tree, container)
        for check in instance.task.checks:
            error = _attempt(check, work, instance)
            if container.fault:
                raise container.fault
            detail = str(error or "")
            if error and not isinstance(error, CheckFailedError):
                surprised[check.name] = error
                detail = f"unexpected output ({describe(error, instance.task.info.folder)})"
            results.append(CheckResult(check.name, check.kind, error is None, _one_line(detail)))
    return Grade(tuple(results)), surprised


def _attempt(check: Check, work: Work, instance: Instance) -> Exception | None:
    work.begin(check.name)
    try:
        returned = check.run(work, Params(**instance.params))
    except Exception as error:
        # No output can cause these, so they are bugs even on a path that the reference avoids.
        if type(error) is NameError or isinstance(error, ImportError | TaskError):
            raise _bug(instance, check.name, error) from error
        return error
    if returned is not None:
        raise _bug(instance, check.name, TypeError("it returns a value. Use expect() to fail it."))
    return None


def _work(instance: Instance, tree: Tree, container: Container) -> Work:
    templates = instance.task.templates
    return Work(
        container,
        original=instance.workspace_tree(),
        probes=templates.files("probes", instance.visible),
        variant=lambda fault: templates.files("variants", instance.params | {"fault": fault}),
        streams=lambda name: stream(instance.seed, instance.task_id, "check", name),
        submitted_digest=digest([dict(tree)]),
    )


def _bug(instance: Instance, check: str, error: Exception) -> GraderError:
    where = _one_line(describe(error, instance.task.info.folder))
    return GraderError(f"the check {check} of {instance.task_id} has a bug: {where}")


def _one_line(text: str) -> str:
    """The work's own words can be in a detail, so none may drive a terminal or break an encoder."""
    line = " ".join(text[: _DETAIL_LENGTH * 4].split())[:_DETAIL_LENGTH]
    return "".join(char if char.isprintable() else "?" for char in line)
