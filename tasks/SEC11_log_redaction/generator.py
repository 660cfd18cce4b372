from generators.primitives import SeededRandom

RULES = {
    "secret_keys": ["mask", "drop", "length"],
    "phones": ["last_three", "whole", "pseudonym"],
    "urls": ["drop_query", "mask_values", "origin_only"],
    "positions": ["two_decimals", "truncate_one", "remove"],
    "errors": ["name_and_message", "name_and_code", "with_cause"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "team": f"{rng.words(1)[0].title()} Fell Rescue",
        "officer": rng.names(1)[0],
        "tries": rng.randint(2, 5),
    }
