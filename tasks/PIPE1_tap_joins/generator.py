from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "stop_match": ["next_departure", "last_departed", "nearest"],
    "overlap": ["latest_start", "earliest_start", "ambiguous"],
    "no_duty": ["held", "dropped", "unassigned"],
    "repeats": ["since_counted", "all_count", "since_any"],
    "pass_date": ["day_of_travel", "month_start", "load_day"],
    "crew": ["excluded", "own_class", "as_adult"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    town, *piers = rng.words(5)
    return {
        "operator": f"{town.title()} Water Bus",
        "piers": [pier.title() for pier in piers],
        "vessel": rng.randint(3, 9),
        "analyst": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"repeat_seconds": rng.choice([40, 60, 90, 120])}
