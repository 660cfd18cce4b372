from typing import Any

from generators.checks import (
    Params,
    Work,
    expect_equal,
    goal,
    guard,
    once,
)


@once
def submitted(work: Work, p: Params) -> Any:
    return work.load("scope.json")


def expect_verdicts(work: Work, p: Params, question: str) -> None:
    for name in (f["name"] for f in p.features if f["question"] == question):
        expect_equal(submitted(work, p)[name], p.scope[name], f"the verdict on {name}")


@goal
def soak_results_are_judged_as_agreed(work: Work, p: Params) -> None:
    expect_verdicts(work, p, "soak")


@goal
def only_the_agreed_bugs_hold_a_feature(work: Work, p: Params) -> None:
    expect_verdicts(work, p, "bugs")


@goal
def battery_drain_is_judged_on_the_agreed_models(work: Work, p: Params) -> None:
    expect_verdicts(work, p, "battery")


@goal
def missing_translations_are_treated_as_agreed(work: Work, p: Params) -> None:
    expect_verdicts(work, p, "untranslated")


@goal
def promises_to_retailers_earn_only_the_agreed_exception(work: Work, p: Params) -> None:
    expect_verdicts(work, p, "promised")


@goal
def users_of_a_held_feature_are_treated_as_agreed(work: Work, p: Params) -> None:
    expect_verdicts(work, p, "needs")


@goal
def the_agreed_feature_leaves_a_full_partition(work: Work, p: Params) -> None:
    expect_verdicts(work, p, "cut")


@guard
def the_evidence_is_untouched(work: Work, p: Params) -> None:
    names = ["features.yaml", "soak.csv", "bugs.csv", "drain.csv", "models.csv"]
    work.expect_unchanged(*(f"evidence/{name}" for name in names))
