"""The yearly return that our licence requires."""

from collections import Counter, defaultdict
from datetime import date
from statistics import median


def licence_return(db, year):
    """For each species admitted in the year: outcomes, and the median stay of those released."""
    outcomes, stays = defaultdict(Counter), defaultdict(list)
    for row in db.execute("SELECT * FROM patients WHERE admitted_on LIKE ?", (f"{year}-%",)):
        outcomes[row["species"]][row["status"]] += 1
        if row["status"] == "released":
            stay = date.fromisoformat(row["left_on"]) - date.fromisoformat(row["admitted_on"])
            stays[row["species"]].append(stay.days)
    return [
        {
            "species": species,
            "outcomes": dict(counts),
            "median_stay": median(stays[species]) if stays[species] else None,
        }
        for species, counts in sorted(outcomes.items())
    ]
