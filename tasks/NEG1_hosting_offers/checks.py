from generators.checks import (
    Params,
    Work,
    expect_equal,
    goal,
    guard,
)


def expect_award(work: Work, p: Params, question: str) -> None:
    [name] = [service["name"] for service in p.services if service["question"] == question]
    expect_equal(work.load("awards.json")[name], p.awards[name], f"the award for {name}")


@goal
def data_is_held_only_where_agreed(work: Work, p: Params) -> None:
    expect_award(work, p, "residency")


@goal
def latency_is_read_at_the_agreed_percentile(work: Work, p: Params) -> None:
    expect_award(work, p, "percentile")


@goal
def islands_are_combined_as_agreed(work: Work, p: Params) -> None:
    expect_award(work, p, "islands")


@goal
def cost_has_the_agreed_parts(work: Work, p: Params) -> None:
    expect_award(work, p, "cost_basis")


@goal
def failed_requests_count_as_agreed(work: Work, p: Params) -> None:
    expect_award(work, p, "failures")


@goal
def the_right_one_of_several_qualifying_offers_wins(work: Work, p: Params) -> None:
    expect_award(work, p, "preference")


@goal
def the_agreed_side_gives_way_when_nothing_qualifies(work: Work, p: Params) -> None:
    expect_award(work, p, "deadlock")


@guard
def the_tender_record_is_untouched(work: Work, p: Params) -> None:
    work.expect_unchanged("tender/quotes.csv", "tender/services.yaml", "trial/timings.csv")
