"""Goals and guards: the named parts of a grade."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import ModuleType, SimpleNamespace
from typing import Literal, TypeVar

from generators.checks.work import Work
from generators.errors import TaskError

Params = SimpleNamespace
"""Every parameter of the instance, visible or hidden, as an attribute."""

Kind = Literal["goal", "guard"]
T = TypeVar("T")


@dataclass(frozen=True)
class Check:
    name: str
    kind: Kind
    run: Callable[[Work, Params], object]


def goal(function: Callable[[Work, Params], None]) -> Check:
    """A check that fails on the untouched workspace. The function's name is the check's."""
    return Check(function.__name__, "goal", function)


def guard(function: Callable[[Work, Params], None]) -> Check:
    """A check that holds on the untouched workspace, and must still hold."""
    return Check(function.__name__, "guard", function)


def goal_for_each(
    items: Iterable[str],
) -> Callable[[Callable[[Work, Params, str], None]], list[Check]]:
    """One goal an item, named `function_item`. The item is the function's third argument."""

    def declare(function: Callable[[Work, Params, str], None]) -> list[Check]:
        def one(item: str) -> Check:
            return Check(f"{function.__name__}_{item}", "goal", lambda w, p: function(w, p, item))

        return [one(item) for item in items]

    return declare


def once(function: Callable[[Work, Params], T]) -> Callable[[Work, Params], T]:
    """Share one result, or one failure, among all the checks of a grading that ask for it."""
    return lambda work, p: work.remember(function.__name__, lambda: function(work, p))


def declared_in(module: ModuleType) -> list[Check]:
    groups = (value if isinstance(value, list) else [value] for value in vars(module).values())
    checks = [check for group in groups for check in group if isinstance(check, Check)]
    if not any(check.kind == "goal" for check in checks):
        raise TaskError("checks.py has no goal. Mark a function with @goal.")
    if len({check.name for check in checks}) < len(checks):
        raise TaskError("checks.py has two checks of one name. Rename one.")
    return checks
