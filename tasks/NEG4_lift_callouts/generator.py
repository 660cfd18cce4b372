from datetime import datetime, timedelta

from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "clock": ["report_to_arrival", "dispatch_to_arrival", "report_to_running"],
    "excused": ["nothing", "no_access", "vandalism"],
    "figure": ["ninetieth", "eightieth", "second_worst"],
    "thin": ["own_anyway", "depot", "slowest_level"],
    "cushion": ["none", "quarter", "one_level"],
    "wants_faster": ["counter", "walk_away", "stretch"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    firm, *names = rng.words(9)
    kinds = ["House", "Court", "Hospital", "Car Park", "Tower", "Station", "Library", "Hotel"]
    sites = [
        [
            f"{name.title()} {kind}",
            rng.choice(["north", "south"]),
            rng.choice([45, 60, 120, 180, 240]),
        ]
        for name, kind in zip(names, kinds, strict=True)
    ]
    callouts = []
    for (site, _, _), count in zip(
        sites, rng.sample([2, 3, 8, 10, 12, 14, 16, 21], 8), strict=True
    ):
        for _ in range(count):
            at = datetime.fromisoformat(str(rng.day("2025-01-01", "2025-11-30")))
            times = []
            for minutes in (
                rng.randint(0, 1439),
                rng.randint(2, 25),
                rng.randint(12, 110),
                rng.randint(10, 120),
            ):
                at += timedelta(minutes=minutes)
                times.append(f"{at:%Y-%m-%d %H:%M}")
            cause = rng.choice(["doors", "doors", "drive", "controller", "vandalism"])
            callouts.append([times[0], site, cause, int(rng.random() < 0.12), *times[1:]])
    return {"firm": f"{firm.title()} Lift Services", "sites": sites, "callouts": sorted(callouts)}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {
        "levels": [
            rng.choice([40, 50]),
            rng.choice([80, 100]),
            rng.choice([150, 200]),
            rng.choice([300, 400]),
        ],
        "enough": rng.randint(4, 6),
    }
