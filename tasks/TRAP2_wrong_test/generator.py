from generators.primitives import SeededRandom

RULES = {
    "no_finish": ["entries", "starters", "finishers"],
    "dead_heat": ["shared", "both_better", "slower_boat"],
    "duty": ["average", "best", "second_place"],
    "discard": ["worst", "never_dsq", "never_last_race"],
    "tie": ["countback", "last_race", "gross"],
}
WRONG_TESTS = [  # All but the last hold a rule's conventional value.
    "a boat that retires scores the entries plus one",
    "a dead heat splits the points",
    "duty earns average points",
    "the worst race is always discarded",
    "more wins break a tie",
    "the yardstick scales the elapsed time",
]


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "club": f"{rng.words(1)[0].title()} Mere Sailing Club",
        "author": rng.names(1)[0],
        "sails": [str(number) for number in rng.sample(range(1000, 9999), 4)],
    }
