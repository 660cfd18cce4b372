from generators.primitives import SeededRandom

RULES = {
    "repeated_hour": ["first", "second", "log_order"],
    "skipped_hour": ["old_offset", "at_change", "query"],
    "day_start": [0, 4, 5, 6],
    "whose_day": ["station", "head_office", "utc"],
    "straddling": ["start", "split", "end"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    network, *stations = rng.words(4)
    return {
        "network": f"{network.title()} Community Radio",
        "stations": stations,
        "clerk": rng.names(1)[0],
    }
