from generators.primitives import SeededRandom

RULES = {
    "repeated_hour": ["log_order", "first", "second"],
    "skipped_hour": ["old_offset", "at_change", "query"],
    "day_start": [6, 0, 3, 4, 5],
    "whose_day": ["station", "head_office", "utc"],
    "straddling": ["split", "start", "end"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    network, *stations = rng.words(4)
    return {
        "network": f"{network.title()} Community Radio",
        "stations": stations,
        "clerk": rng.names(1)[0],
    }
