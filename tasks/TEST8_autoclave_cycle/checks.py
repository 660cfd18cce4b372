from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "one_purge_too_few",
    "dip_mishandled",
    "hold_a_second_short",
    "abort_mishandled",
    "power_cut_mishandled",
    "door_released_too_soon",
    "start_accepted_in_mid_cycle",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_a_correct_cycle(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
