from generators.primitives import SeededRandom

RULES = {
    "times": ["decimal_string", "seconds_and_nanos", "offset_from_epoch"],
    "source": ["decimal", "hex", "pixel_and_serial"],
    "bad_flux": ["null", "omitted", "named"],
    "edge": ["later_bin", "earlier_bin", "neither"],
    "shown": ["cut", "half_up", "half_even"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "site": f"Mount {rng.words(1)[0].title()}",
        "observer": rng.names(1)[0],
        "clock_hz": rng.choice([10, 20, 25, 40, 50]) * 10**6,
    }
