from generators.checks import Params, Work, expect_equal, goal_for_each, guard

PUZZLES = [
    "several_deliveries",
    "disputed_batch",
    "mixed_tank",
    "relaid_bags",
    "amended_delivery",
    "undisputed_records",
    "several_deliveries_and_mixed_tanks",
]


@goal_for_each(PUZZLES)
def case_is_traced_through(work: Work, p: Params, puzzle: str) -> None:
    case = p.puzzles[PUZZLES.index(puzzle)]
    traced = work.load("trace.json")[case]
    for step, record in p.answers[case].items():
        expect_equal(traced[step], record, f"the {step} of {case}")


@guard
def reports_are_not_altered(work: Work, p: Params) -> None:
    expect_equal(work.load("cases.json"), p.cases, "cases.json")
