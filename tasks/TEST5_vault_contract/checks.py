from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "metadata_shared_with_the_caller",
    "case_mishandled_on_delete",
    "second_put_mishandled",
    "listing_out_of_order",
    "prefix_matched_wrongly",
    "item_skipped_after_a_delete_between_pages",
    "move_onto_a_taken_name_mishandled",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_a_conforming_store(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
