from generators.primitives import SeededRandom

RULES = {
    "two_wings": ["new_name", "old_name", "reject"],
    "mass_rounding": ["half_up", "half_even", "down"],
    "ring_list": ["last", "first", "row_each"],
    "fat_range": ["lower", "upper", "blank"],
    "no_sex": ["unknown", "blank", "earlier_capture"],
    "new_fields": ["drop", "notes", "reject"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    coast, *stations = rng.words(3)
    return {
        "scheme": f"{coast.title()} Coast Ringing Scheme",
        "stations": [name[:3].upper() + str(n) for n, name in enumerate(stations, 1)],
        "warden": rng.names(1)[0],
        "series": rng.randint(41000, 89000),
    }
