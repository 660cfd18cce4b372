from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "gives_up_a_try_early",
    "pause_after_the_last_try",
    "unreadable_file_mishandled",
    "bad_copy_mishandled",
    "full_archive_mishandled",
    "wrong_files_erased_after_trouble",
    "card_left_mounted_after_a_crash",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_a_correct_offloader(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
