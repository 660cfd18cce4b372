from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "players_left_out_of_a_large_field",
    "bye_to_the_wrong_player",
    "rematch_too_soon",
    "clubmates_meet_too_soon",
    "clubmates_kept_apart_too_long",
    "colours_swapped_on_a_low_board",
    "low_boards_out_of_order",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_a_correct_pairer(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
