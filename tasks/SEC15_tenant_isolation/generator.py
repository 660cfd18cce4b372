from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "no_header": ["refuse", "home_farm", "last_used"],
    "buyer": ["everything", "nothing_earlier", "treatments_only"],
    "seller": ["nothing", "own_records", "for_a_while"],
    "small_group": ["suppress", "widen", "others_only"],
    "taken_tag": ["conflict", "claim", "claim_in_region"],
    "foreign_rows": ["refuse_all", "skip", "stop"],
    "download": ["requester", "any_member", "owners"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "coop": f"{rng.words(1)[0].title()} Dale Milk Recording",
        "farmers": rng.names(2),
        "cache_size": rng.choice([64, 128, 256]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"fewest": rng.choice([3, 4, 5]), "seller_days": rng.choice([30, 60, 90])}
