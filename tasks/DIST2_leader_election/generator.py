from generators.primitives import SeededRandom

RULES = {
    "quorum": ["heads", "gates", "heads_and_both_banks"],
    "fresh": ["term_then_index", "index_only", "then_priority"],
    "sticky": ["refuse", "ignore", "unless_senior"],
    "stagger": ["by_priority", "by_list", "rotating"],
    "isolated": ["step_down", "hold_gates", "stand_again"],
    "standby": ["votes_only", "last_resort", "needs_one_try"],
    "heir": ["most_current", "senior", "latest_ack"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "barrage": f"{rng.words(1)[0].title()} Estuary Barrage",
        "engineer": rng.names(1)[0],
        "timeout": rng.choice([10, 12, 14]),
        "step": rng.choice([3, 4]),
    }
