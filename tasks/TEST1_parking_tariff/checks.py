from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "free_limit_off_by_one",
    "no_return_limit_off_by_one",
    "plates_confused",
    "part_hour_misrounded",
    "cap_over_wrong_period",
    "voucher_on_wrong_side_of_cap",
    "permit_ignored",
    "backwards_stay_accepted",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_a_correct_engine(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
