"""Checks written as lists of cases, which all run in one process."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

from generators.checks.comparing import expect_equal
from generators.checks.declaring import Params
from generators.checks.work import Work
from generators.primitives import SeededRandom

Cases = Iterator[tuple[str, Any, Any]]
"""For each case: what it tries, its input, and the right result."""
Scenario = Callable[[SeededRandom, Params], Cases]


class Batch:
    """A decorator that makes a check of a scenario, which is a function that yields cases.

    `target` is that of `Work.call`, or a function from the work and all inputs to their results.
    With `extra_keys`, a result that is a dict may have more keys than the right one.
    """

    def __init__(
        self, target: str | Callable[[Work, list[Any]], list[Any]], *, extra_keys: bool = False
    ) -> None:
        self._target = target
        self._extra_keys = extra_keys
        self._scenarios: list[Scenario] = []

    def __call__(self, scenario: Scenario) -> Callable[[Work, Params], None]:
        place = len(self._scenarios)
        self._scenarios.append(scenario)

        @wraps(scenario)
        def check(work: Work, p: Params) -> None:
            outcomes = work.remember(f"batch {id(self)}", lambda: self._outcomes(work, p))
            for what, got, want in outcomes[place]:
                if self._extra_keys and isinstance(got, dict) and isinstance(want, dict):
                    got = {key: got[key] for key in want if key in got}
                expect_equal(got, want, what)

        return check

    def _outcomes(self, work: Work, p: Params) -> list[list[tuple[str, Any, Any]]]:
        work.begin("outcomes")  # Names the random stream: another name would draw other cases.
        cases = [
            (place, *case)
            for place, scenario in enumerate(self._scenarios)
            for case in scenario(work.rng, p)
        ]
        inputs, target = [given for _, _, given, _ in cases], self._target
        results = work.call(target, inputs) if isinstance(target, str) else target(work, inputs)
        outcomes: list[list[tuple[str, Any, Any]]] = [[] for _ in self._scenarios]
        for (place, what, _, want), got in zip(cases, results, strict=True):
            outcomes[place].append((what, got, want))
        return outcomes
