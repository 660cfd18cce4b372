from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "candidates": ["before_release", "as_release", "always_affected"],
    "naming": ["registry", "earliest", "maker"],
    "score": ["highest", "maker", "latest"],
    "tooling": ["ignored", "one_lower", "unless_build"],
    "upgrade": ["nearest", "nearest_clean", "newest_in_major"],
    "waivers": ["until_day", "until_modified", "pinned_version"],
    "clock": ["from_published", "from_deployed", "open_days"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "museum": f"{rng.words(1)[0].title()} Science Museum",
        "people": rng.names(2),
        "exhibit": rng.words(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {
        "days": {
            "critical": rng.choice([2, 3]),
            "high": rng.choice([7, 10]),
            "medium": 30,
            "low": 90,
        }
    }
