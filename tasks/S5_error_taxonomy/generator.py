from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "unlisted": ["permanent", "transient", "by_range"],
    "several": ["first", "last", "gravest"],
    "silence": ["retry", "unconfirmed", "ask"],
    "exhausted": ["last", "first", "gave_up"],
    "operator": ["stop", "skip", "urgent_only"],
    "rejected": ["dead_letter", "drop", "to_back"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "station": f"Cape {rng.words(1)[0].title()}",
        "leader": rng.names(1)[0],
        "limit": rng.choice([240, 270, 340]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"attempts": rng.randint(3, 5)}
