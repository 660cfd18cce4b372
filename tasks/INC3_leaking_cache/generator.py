from generators.primitives import SeededRandom

RULES = {
    "victim": ["least_recent", "least_used", "cheapest"],
    "weight": ["bitmap", "with_thumbnail", "slabs"],
    "trim_to": ["budget", "three_quarters", "half"],
    "open_pages": ["once", "twice", "free"],
    "oversize": ["not_kept", "refused", "kept_alone"],
    "marking": ["page", "onwards", "spread"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "orchestra": f"{rng.words(1)[0].title()} Sinfonia",
        "librarian": rng.names(1)[0],
        "megabytes": rng.choice([48, 64, 96]),
    }
