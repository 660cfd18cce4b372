from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "opening_cue_mishandled",
    "overlap_mishandled",
    "flash_cue_mishandled",
    "end_snapped_wrongly",
    "spaces_taken_for_text",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_the_mended_retimer(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
