from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "order": ["name", "track", "kind"],
    "backwards": ["refused", "if_free", "start_over"],
    "queue": ["arrival", "urgent", "oldest_sample"],
    "overtaking": ["never", "always", "short_jobs"],
    "upgrade": ["if_alone", "refused", "requeue"],
    "again": ["counted", "ignored", "refused"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "lab": f"{rng.words(1)[0].title()} County Soil Laboratory",
        "chemist": rng.names(1)[0],
        "stops": sorted(rng.sample(range(10, 400, 5), 6)),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"short_minutes": rng.choice([5, 8, 12])}
