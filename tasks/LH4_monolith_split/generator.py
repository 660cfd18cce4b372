from generators.primitives import SeededRandom

RULES = {
    "dormant": ["moved", "dropped", "subscribers"],
    "survivor": ["oldest", "newest", "last_giver"],
    "cards": ["all", "in_care", "ever_sponsored"],
    "wording": ["exact", "died", "left_care"],
    "sponsorship": ["ends_that_day", "ends_with_month", "general_fund"],
    "bad_event": ["stop", "park", "park_patient"],
    "erasure": ["delete", "anonymise", "keep_tax_claims"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"hospital": f"{rng.words(1)[0].title()} Wood Wildlife Hospital", "people": rng.names(5)}
