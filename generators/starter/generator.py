from generators.primitives import SeededRandom

# The hidden rules. The value that someone without the spec would guess comes first.
RULES = {
    "part_kilo": ["up", "nearest", "down"],
    "free_from_cents": [5000, *range(6000, 9001, 500)],
    "remote_zone": ["no_extra", "double", "refused"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"shop": rng.words(1)[0].title(), "cents_per_kilo": rng.randint(110, 490)}
