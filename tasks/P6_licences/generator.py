from generators.primitives import SeededRandom

RULES = {
    "choice": ["kindest", "first_named", "elected"],
    "weak": ["dynamic", "unmodified", "not_on_device"],
    "tools": ["exempt", "unless_generating", "review_at_most"],
    "evidence": ["declared", "scanned", "both"],
    "waivers": ["exact", "same_major", "up_to"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    product, *parts = rng.words(7)
    return {"product": product.title(), "parts": parts, "counsel": rng.names(1)[0]}
