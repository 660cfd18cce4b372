from generators.primitives import SeededRandom

RULES = {
    "schemes": ["web_and_mail", "https_only", "web_and_local"],
    "bad_link": ["label", "source", "notice"],
    "typed_tags": ["escape", "keep_emphasis", "strip"],
    "direction": ["remove", "replace", "isolate"],
    "colour": ["default", "omit", "nearest_name"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "park": f"{rng.words(1)[0].title()} Wood",
        "warden": rng.names(1)[0],
        "ribbon": "#" + rng.token(6),
    }
