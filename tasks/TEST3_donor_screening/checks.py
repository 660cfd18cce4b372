from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "upper_age_a_day_out",
    "interval_a_day_out",
    "platelet_visit_miscounted",
    "yearly_window_a_day_out",
    "haemoglobin_edge_wrong",
    "month_end_deferral_wrong",
    "second_reason_lost",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_a_correct_screener(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
