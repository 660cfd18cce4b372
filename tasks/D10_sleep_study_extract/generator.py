from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "linkage": ["study", "sponsor", "study_and_year"],
    "dates": ["shifted", "month", "day_count"],
    "ages": ["top_coded", "five_years", "ten_years"],
    "areas": ["district", "letters", "by_population"],
    "small_groups": ["dropped", "area_hidden", "area_and_age_hidden"],
    "withdrawal": ["all_out", "earlier_visits", "earlier_studies"],
    "notes": ["never", "masked", "only_clean"],
    "psychiatric": ["category", "hidden", "visit_dropped"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    clinic, sponsor, *surnames = rng.words(10)
    first = rng.randint(20000, 70000)
    patients = [
        [
            f"P{first + n}",
            name,
            surname.title(),
            str(rng.day("1930-01-01", "2001-12-31")),
            rng.choice("FM"),
            f"Z{rng.choice(['A1', 'A12', 'B3'])} {rng.randint(1, 9)}XY",
        ]
        for n, (name, surname) in enumerate(zip(rng.names(8), surnames, strict=True))
    ]
    notes = [
        "",
        "Mask leaks at night",
        "{} reports less snoring",
        "Brought partner",
        "Ask {} about shift work",
    ]
    visits = [
        [
            who[0],
            str(rng.day("2023-01-01", "2025-06-30")),
            rng.choice(["G47.33", "G47.33", "G47.41", "F51.01"]),
            rng.randint(2, 60),
            rng.choice(notes).format(who[1]),
        ]
        for who in patients
        for _ in range(2)
    ]
    return {
        "clinic": f"{clinic.title()} Park Sleep Clinic",
        "sponsor": f"{sponsor}-university",
        "patients": patients,
        "visits": sorted(visits, key=str),
        "officer": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"top_age": rng.choice([80, 90]), "population": rng.choice([10000, 20000, 25000])}
