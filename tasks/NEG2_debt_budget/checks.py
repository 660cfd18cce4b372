from typing import Any

from generators.checks import (
    Params,
    Work,
    expect,
    expect_equal,
    goal,
    guard,
    once,
)


@once
def submitted(work: Work, p: Params) -> Any:
    return work.load("plan.yaml")


def expect_entry(work: Work, p: Params, name: str) -> None:
    got, want = submitted(work, p)[name], p.plan[name]
    if isinstance(want, list):
        expect(isinstance(got, list), f"{name} is not a list")
        got, want = sorted(map(str, got)), sorted(want)
    expect_equal(got, want, name)


@goal
def budget_is_the_agreed_share_of_capacity(work: Work, p: Params) -> None:
    expect_entry(work, p, "budget_days")


@goal
def estimates_are_combined_as_agreed(work: Work, p: Params) -> None:
    expect_entry(work, p, "cost_days")


@goal
def outages_are_charged_as_agreed(work: Work, p: Params) -> None:
    expect_entry(work, p, "hours_lost")


@goal
def the_directors_condition_is_applied(work: Work, p: Params) -> None:
    expect_entry(work, p, "must_do")


@goal
def the_producers_condition_is_applied(work: Work, p: Params) -> None:
    expect_entry(work, p, "off_limits")


@goal
def the_right_items_are_funded(work: Work, p: Params) -> None:
    expect_entry(work, p, "funded")
    expect_entry(work, p, "budget_days")


@goal
def the_plan_accounts_for_the_whole_budget(work: Work, p: Params) -> None:
    for name in ("budget_days", "cost_days", "unspent_days"):
        expect_entry(work, p, name)


@guard
def the_records_are_untouched(work: Work, p: Params) -> None:
    names = ["backlog.yaml", "modules.yaml", "outages.csv", "team.csv"]
    work.expect_unchanged(*(f"records/{name}" for name in names))
