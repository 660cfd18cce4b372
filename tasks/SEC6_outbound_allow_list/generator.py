from generators.primitives import SeededRandom

RULES = {
    "wildcard": ["any_depth", "one_label", "with_apex"],
    "plain_http": ["refuse", "upgrade", "without_token"],
    "mixed_answers": ["refuse", "first_public", "lowest_public"],
    "redirects": ["any_partner", "same_partner", "same_host"],
    "token": ["while_same_host", "first_request", "feed_folder"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "charity": f"{rng.words(1)[0].title()} Talking News",
        "editor": rng.names(1)[0],
        "hops": rng.randint(3, 6),
    }
