from generators.primitives import SeededRandom

RULES = {
    "after_damage": ["next_marker", "next_sector", "stop"],
    "repeated_seq": ["first_copy", "last_copy", "neither"],
    "void_of_lost": ["ignored", "listed", "takes_previous"],
    "lone_gross": ["pending", "stored_tare", "lightest_tare"],
    "clock_back": ["as_written", "clamped", "zeroed"],
    "blank": ["ones", "zeros", "ones_or_zeros"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "coop": f"{rng.words(1)[0].title()} Vale Grain Co-operative",
        "clerk": rng.names(1)[0],
        "marker": rng.randint(0xA1, 0xBE),
        "sector": rng.choice([128, 256]),
    }
