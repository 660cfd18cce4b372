from generators.primitives import SeededRandom

RULES = {
    "several": ["highest", "lowest", "primary"],
    "subdomains": ["exact", "any_depth", "one_level"],
    "known_email": ["link", "refuse", "separate"],
    "groups": ["replace", "add", "replace_own"],
    "name": ["directory_wins", "first_login_only", "family_first"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    station, home, partner = rng.words(3)
    return {
        "station": f"{station.title()} Marine Station",
        "home": f"{home}.test",
        "partner": f"{partner}.test",
        "manager": rng.names(1)[0],
    }
