from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "stale": ["everybody", "all_but_first", "forecasts_only"],
    "lifetime": ["from_answer", "from_start", "to_boundary"],
    "queue": ["arrival", "most_waiters", "warnings_first"],
    "failure": ["all_reject", "one_retry", "remembered"],
    "invalidated": ["deliver", "reload", "expired"],
    "absent": ["full", "never", "brief"],
    "deserted": ["carry_on", "drop_queued", "abort"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "river": rng.words(1)[0].title(),
        "officer": rng.names(1)[0],
        "slots": rng.choice([4, 6, 8]),
        "ttl_s": rng.choice([60, 120, 300]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {
        "quiet_ms": rng.choice([3000, 5000, 8000]),
        "brief_ms": rng.choice([10000, 15000, 20000]),
    }
