from generators.primitives import SeededRandom

RULES = {
    "carrier": ["either", "by_content_type", "header_wins"],
    "trusted": ["site_only", "planner_too", "one_label"],
    "no_origin": ["token_suffices", "referer", "fetch_site"],
    "token_scope": ["session", "action", "single_use"],
    "rain": ["no_exemption", "origin_only", "exempt"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"club": rng.words(1)[0], "warden": rng.names(1)[0], "min_altitude": rng.randint(10, 25)}
