from generators.checks import Params, Trial, Work, goal_for_each, guard, once, try_tests

FAULTS = (
    "probes_combined_wrongly",
    "fan_stops_too_soon",
    "rest_cut_short",
    "wind_limit_misjudged",
    "sensor_loss_mishandled",
    "grower_paged_too_often",
    "fan_commanded_on_every_tick",
)


@once
def trial(work: Work, p: Params) -> Trial:
    return try_tests(work, FAULTS)


@goal_for_each(FAULTS)
def catches(work: Work, p: Params, fault: str) -> None:
    trial(work, p).expect_caught(fault)


@guard
def tests_pass_on_a_correct_controller(work: Work, p: Params) -> None:
    trial(work, p).expect_all_pass()
