from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "claim": ["mean", "peak", "latest"],
    "no_shows": ["not_counted", "deducted", "counted"],
    "newcomer": ["as_asked", "half_asked", "smallest_claim"],
    "shortage": ["proportional", "level", "by_funding"],
    "surplus": ["open_pool", "equal", "teaching"],
    "supply": ["mean_uptime", "worst_month", "less_service"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    institute, *groups = rng.words(7)
    outcomes = ["used"] * 5 + ["no_show", "cancelled"]
    sessions = [
        [
            str(rng.day("2025-07-01", "2025-09-30")),
            rng.choice(groups[:5]),
            rng.randrange(8, 41, 4),
            rng.choice(outcomes),
        ]
        for _ in range(72)
    ]
    return {
        "institute": f"{institute.title()} Institute",
        "groups": [[name, rng.randrange(40, 121, 10), rng.randint(1, 5)] for name in groups],
        "sessions": sorted(sessions),
        "uptime": [
            [f"2025-0{month}", rng.randint(380, 520), rng.randint(10, 40)] for month in (7, 8, 9)
        ],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"kept_back": rng.choice([24, 30, 36, 48])}
