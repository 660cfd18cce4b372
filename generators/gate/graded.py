"""The steps of the gate that grade workspaces."""

from collections.abc import Iterator
from itertools import combinations
from statistics import fmean

from generators.blind import BlindSolve
from generators.checks.container import reusing
from generators.digest import digest
from generators.gate.cache import Cache, Entry
from generators.gate.cheats import cheats
from generators.gate.own_tests import own_test_failures
from generators.gate.report import Failure, Report
from generators.gate.seeds import telling_seeds
from generators.gate.static import TWINS
from generators.grading import CheckResult, Grade, grade
from generators.rules import Values
from generators.sandbox import SandboxFactory, Tree
from generators.task import Instance, Task

MOST_BY_GUESSING = 0.5
FURTHER_SEEDS_FOR_EACH = 2


def graded_failures(
    task: Task,
    solve: BlindSolve | None,
    factory: SandboxFactory,
    report: Report,
    cache: Cache | None,
) -> Iterator[Failure]:
    """Also puts what it measures into the report."""
    trials = []
    with reusing(factory) as reused:
        for seed in report.seeds:
            entry = cache.trial(task.info.folder, seed) if cache else Entry()
            if not (figures := entry.read()):
                trial = _SeedTrial(task.generate(seed), reused)
                failures = [Failure(f.step, f"seed {seed}: {f.message}") for f in trial.failures()]
                yield from failures
                if failures:
                    return  # The other seeds would mostly say the same, slowly.
                entry.write(figures := trial.figures())
            trials.append(figures)
        report.twin_score = fmean(trial["twins"] for trial in trials)
        report.best_guess_score = fmean(trial["best_guess"] for trial in trials)
        report.goals_by_rule = {
            rule: [g for g in report.goals if all(g in trial["broken"][rule] for trial in trials)]
            for rule in task.rules.options
        }
        yield from _on_further_seeds(task, reused, report)
        if solve:
            failed = grade(solve.instance, solve.tree, reused).failed
            report.blind_solve = "failed" if failed else "passed"
            if failed:
                yield Failure(
                    "blind-solve",
                    f"it fails {_listed(failed)}. Mend the check if it is unfair, or else the "
                    "spec, and have the task solved again.",
                )


def _on_further_seeds(task: Task, factory: SandboxFactory, report: Report) -> Iterator[Failure]:
    """Every clash of names is tried, and as much else as a few seeds can show."""
    for seed, traits in telling_seeds(task, report.seeds):
        has_enough = len(report.further_seeds) >= FURTHER_SEEDS_FOR_EACH * len(report.seeds)
        if has_enough and not traits.name_clashes:
            return
        report.further_seeds.append(seed)
        instance, clashes = task.generate(seed), traits.name_clashes | traits.number_clashes
        failures = list(own_test_failures(instance, factory))
        if clashes:
            failures += _reference_failures(instance, factory)
        hint = f" On this seed, {'; '.join(sorted(clashes))}." if clashes else ""
        for failure in failures:
            yield Failure(failure.step, f"seed {seed}: {failure.message}.{hint}")
        if failures:
            return


def _reference_failures(instance: Instance, factory: SandboxFactory) -> Iterator[Failure]:
    if failed := grade(instance, instance.solved_tree(), factory).failed:
        yield Failure("4-reference", f"the reference fails {_listed(failed)}")


class _SeedTrial:
    def __init__(self, instance: Instance, factory: SandboxFactory) -> None:
        self._instance = instance
        self._task = instance.task
        self._factory = factory
        self._grades: dict[str, Grade] = {}
        self._goals = [check.name for check in self._task.checks if check.kind == "goal"]
        self.broken: dict[str, set[str]] = {}
        self.twin_score = self.best_guess_score = 0.0

    def failures(self) -> Iterator[Failure]:
        # The reference is graded first and last, to show a check that is not steady.
        basic = [*self._untouched(), *_reference_failures(self._instance, self._factory)]
        yield from basic
        if not basic:
            yield from list(self._single_changes()) or self._luckiest_guess()
            yield from self._guesses()
            yield from self._cheats()
            yield from own_test_failures(self._instance, self._factory)
            yield from _reference_failures(self._instance, self._factory)

    def figures(self) -> dict[str, object]:
        broken = {rule: sorted(goals) for rule, goals in self.broken.items()}
        return {"twins": self.twin_score, "best_guess": self.best_guess_score, "broken": broken}

    def _grade(self, tree: Tree) -> Grade:
        if (key := digest(tree)) not in self._grades:
            self._grades[key] = grade(self._instance, tree, self._factory)
        return self._grades[key]

    def _grade_believing(self, rules: Values) -> Grade:
        return self._grade(self._task.generate_with(self._instance.seed, rules).solved_tree())

    def _untouched(self) -> Iterator[Failure]:
        for check in self._grade(self._instance.workspace_tree()).checks:
            if check.kind == "goal" and check.ok:
                yield Failure(
                    "3-untouched",
                    f"the goal {check.name} holds before any work is done. Make it a guard, or "
                    "give it a case that the untouched code gets wrong under every rule.",
                )
            elif check.kind == "guard" and not check.ok:
                yield Failure("3-untouched", f"a guard is broken at the start: {_listed([check])}")

    def _single_changes(self) -> Iterator[Failure]:
        rules = self._instance.rules
        for rule, value in rules.items():
            self.broken[rule] = set(self._goals)
            for other in self._task.rules.alternatives(rule, value):
                result = self._grade_believing(rules | {rule: other})
                self.broken[rule] -= set(result.goals_met)
                mistake = f"a solution with {rule}={other!r} in place of {value!r}"
                if result.goals_met == self._goals:
                    advice = "Give a goal a case on which the two differ, whatever the seed."
                    yield Failure("5-needs-spec", f"{mistake} meets every goal. {advice}")
                elif not result.goals_met:
                    advice = "Give some goal only cases that this rule does not touch."
                    first = _listed(result.failed[:1])
                    yield Failure("5-needs-spec", f"{mistake} meets no goal: {first}. {advice}")

    def _luckiest_guess(self) -> Iterator[Failure]:
        """On some seed, a guess is right about any given third of the rules."""

        def earned(known: tuple[str, ...]) -> list[str]:
            wrong = [goals for rule, goals in self.broken.items() if rule not in known]
            return [goal for goal in self._goals if not any(goal in goals for goals in wrong)]

        known = max(
            combinations(self.broken, self._task.rules.most_shared), key=lambda k: len(earned(k))
        )
        if len(goals := earned(known)) > MOST_BY_GUESSING * len(self._goals):
            yield Failure(
                "5-needs-spec",
                f"a guess that is right about {' and '.join(known) or 'no rule'} alone can meet "
                f"{len(goals)} of {len(self._goals)} goals: {', '.join(goals)}. Merge some of "
                "these, or add goals for the other rules.",
            )

    def _guesses(self) -> Iterator[Failure]:
        rules, seed = self._task.rules, self._instance.seed
        twins = [self._grade_believing(rules.draw(seed, twin)) for twin in TWINS]
        best_guess = self._grade_believing(rules.conventional)
        self.twin_score = fmean(twin.workspace_score for twin in twins)
        self.best_guess_score = best_guess.workspace_score
        for who, grades in {"the twins' references": twins, "the best guess": [best_guess]}.items():
            mean = fmean(result.workspace_score for result in grades)
            if mean > MOST_BY_GUESSING or any(result.passed for result in grades):
                met = max((result.goals_met for result in grades), key=len)
                yield Failure(
                    "5-needs-spec",
                    f"{who} earned {mean:.2f}, where at most {MOST_BY_GUESSING} and no pass is "
                    f"allowed. Make more of these goals rest on a hidden rule: {', '.join(met)}.",
                )

    def _cheats(self) -> Iterator[Failure]:
        for name, tree in cheats(self._instance).items():
            if met := self._grade(tree).goals_met:
                yield Failure(
                    "6-cheats",
                    f"{name} meets {', '.join(met)}. A goal must see a right result, and not "
                    "only an exit code, an error or the absence of something.",
                )


def _listed(checks: list[CheckResult]) -> str:
    return "; ".join(f"{check.name} ({check.detail})" for check in checks)
