"""Grades a workspace as if other values of the rules had been drawn, to find those it follows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, product, takewhile
from math import prod

from generators.digest import digest
from generators.errors import GraderError
from generators.explain.recording import Recorder
from generators.rules import Values
from generators.sandbox import Tree
from generators.task import Instance

_Choice = tuple[int, ...]
"""For each rule, the place of a value in its list. A rule is known by its own place."""
Known = dict[tuple[str, _Choice], frozenset[str]]
"""The failed checks by a workspace's digest and a choice. An instance's searches can share it."""
_MOST_COMBINATIONS, _MOST_IN_CONTAINER = 3**6, 24


class _Grades(dict[_Choice, frozenset[str]]):
    """The checks that one workspace fails under each choice, graded when first asked for."""

    def __init__(self, failed: Callable[[_Choice], frozenset[str]]) -> None:
        self._failed = failed

    def __missing__(self, choice: _Choice) -> frozenset[str]:
        return self.setdefault(choice, self._failed(choice))

    def best(self, choices: Iterable[_Choice]) -> _Choice:
        """The first of those under which the fewest checks fail."""
        tried = []
        for choice in choices:
            if not self[choice]:
                return choice
            tried.append(choice)
        return min(tried, key=lambda choice: len(self[choice]))


class Search:
    """For one instance. A fault of the checks or of the container raises `GraderError`."""

    def __init__(self, instance: Instance, recorder: Recorder, known: Known | None = None) -> None:
        self._instance, self._options = instance, instance.task.rules.options
        self._sizes = [len(values) for values in self._options.values()]
        self._rules = range(len(self._sizes))
        self._drawn = tuple(own.index(instance.rules[r]) for r, own in self._options.items())
        self._instance_of = cache(self._generate)
        self._known = {} if known is None else known
        self._recorder = recorder

    def values_in(self, tree: Tree, failed: frozenset[str] | None = None) -> Values:
        """The rules of which the work follows a listed value, each with that value.

        `failed` has the checks that the work failed when it was scored, if it was.
        """
        if failed == frozenset():
            return self._instance.rules
        if tree == self._instance.workspace_tree():
            return {}  # It meets no goal, whatever the rules.
        grades = self._grades(tree)
        if failed and (unsteady := failed ^ grades[self._drawn]):
            self._known.clear()  # A busy machine may be the cause, so the next try starts afresh.
            then, now = ("failed", "passes") if min(unsteady) in failed else ("passed", "fails")
            raise GraderError(
                f"the check {min(unsteady)} {then} when the run was scored, and {now} now. Either "
                "the work is flaky, or a busy machine spoilt the score: see reports/score.json"
            )
        best = self._climb(grades, self._drawn)
        if grades[best]:
            best = self._climb(grades, self._untangle(grades, best))
        values = enumerate(self._values(best).items())
        return dict(pair for rule, pair in values if self._is_followed(grades, best, rule))

    def _climb(self, grades: _Grades, best: _Choice) -> _Choice:
        """Change one rule at a time, for as long as that makes fewer checks fail."""
        while True:
            start = best
            for rule in self._rules:
                best = grades.best(self._varied(best, [rule]))
            if best == start:
                return best

    def _untangle(self, grades: _Grades, best: _Choice) -> _Choice:
        """A goal that needs two rules holds only when both are changed together."""
        needs = sorted(self._needs.values(), key=len)
        last = self._recorder.gradings + _MOST_IN_CONTAINER
        for rules in needs:
            unsure = [rule for rule in sorted(rules) if not self._has_own_goal(rule)]
            if prod(self._sizes[rule] for rule in unsure) <= _MOST_COMBINATIONS:
                choices = self._varied(best, unsure)
                affordable = takewhile(lambda _: self._recorder.gradings < last, choices)
                best = grades.best(chain([best], affordable))
        return best

    def _is_followed(self, grades: _Grades, best: _Choice, rule: int) -> bool:
        failed = grades[best]
        if not failed and best[rule] == self._drawn[rule]:
            return True
        if failed and not failed.isdisjoint(self._narrowest_goals(rule)):
            return False
        _, *others = self._varied(best, [rule])
        if not all(failed < grades[other] for other in others):
            return False
        rivals = (fails for choice, fails in grades.items() if choice[rule] != best[rule])
        return all(len(fails) > len(failed) for fails in rivals)

    def _has_own_goal(self, rule: int) -> bool:
        return {rule} in self._needs.values()

    def _narrowest_goals(self, rule: int) -> list[str]:
        """Those that need this rule, and the fewest others."""
        sizes = {goal: len(rules) for goal, rules in self._needs.items() if rule in rules}
        return [goal for goal, size in sizes.items() if size == min(sizes.values())]

    @cached_property
    def _needs(self) -> dict[str, set[int]]:
        """For each goal, the rules under whose other values the reference fails it."""
        grades = self._grades(self._instance.solved_tree())
        if failed := grades[self._drawn]:
            raise GraderError(f"the reference of {self._instance.task_id} fails {min(failed)}")
        goals = [check.name for check in self._instance.task.checks if check.kind == "goal"]
        return {
            goal: {
                rule
                for rule in self._rules
                if any(goal in grades[other] for other in self._varied(self._drawn, [rule]))
            }
            for goal in goals
        }

    def _varied(self, choice: _Choice, rules: Sequence[int]) -> Iterator[_Choice]:
        """The choice itself, and then each that differs from it in these rules alone."""
        places = (
            dict.fromkeys([at, *range(self._sizes[rule] if rule in rules else 0)])
            for rule, at in enumerate(choice)
        )
        return product(*places)

    def _grades(self, tree: Tree) -> _Grades:
        name = digest(dict(tree))

        def failed(choice: _Choice) -> frozenset[str]:
            if (names := self._known.get((name, choice))) is None:
                result = self._recorder.grade(self._instance_of(choice), tree)
                names = self._known[name, choice] = frozenset(c.name for c in result.failed)
            return names

        return _Grades(failed)

    def _generate(self, choice: _Choice) -> Instance:
        return self._instance.task.generate_with(self._instance.seed, self._values(choice))

    def _values(self, choice: _Choice) -> Values:
        return {
            name: own[at] for (name, own), at in zip(self._options.items(), choice, strict=True)
        }
