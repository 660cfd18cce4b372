from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "day_turns_over_an_hour_out",
    "jitter_a_day_too_wide",
    "lapse_mishandled",
    "queue_in_the_wrong_order",
    "late_review_miscredited",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_a_correct_scheduler_every_time(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
