from generators.primitives import SeededRandom

RULES = {  # Of the three oddities in each column, the one that is really a fault.
    "time": ["hour_24", "seconds", "leading_blank"],
    "destination": ["short", "letter_o", "accents"],
    "platform": ["section", "thirteen", "hidden"],
    "remark": ["enquire", "small_delay", "fives"],
    "rows": ["spare_row", "order", "early_removal"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    station, *towns = rng.words(5)
    return {
        "station": f"{station.title()} Junction",
        "towns": [town.title() for town in towns],
        "contractor": rng.names(1)[0],
        "row_count": rng.randint(5, 8),
        "notice": rng.choice([15, 20, 25]),
    }
