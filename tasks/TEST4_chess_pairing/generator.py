from generators.primitives import SeededRandom

RULES = {
    "bye": ["fewest_points", "lowest_rating", "last_entry"],
    "rematch_gap": [3, 1, 2],
    "club_rounds": [1, 2, 3],
    "white": ["fewer_whites", "lower_rating", "fewer_points"],
    "boards": ["top_score", "total_score", "top_rating"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    town, program = rng.words(2)
    return {
        "league": f"{town.title()} Valley Junior Chess",
        "program": f"{program.title()}Pair",
        "arbiter": rng.names(1)[0],
    }
