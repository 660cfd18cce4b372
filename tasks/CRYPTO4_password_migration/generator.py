from generators.primitives import SeededRandom

RULES = {
    "pepper": ["hmac_before", "hmac_after", "in_salt"],
    "unicode": ["nfkc", "nfc", "nfc_trimmed"],
    "dormant": ["wrap", "lock", "wrap_unless_staff"],
    "rehash": ["weaker_or_old_pepper", "any_difference", "cost_only"],
    "pin_era": ["upgrade", "must_reset", "upgrade_folded"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "society": f"{rng.words(1)[0].title()}shire Family History Society",
        "keeper": rng.names(1)[0],
        "shortest": rng.randint(8, 10),
    }
