from generators.primitives import SeededRandom

RULES = {
    "daily": ["calendar_days", "days_with_backups", "working_days"],
    "weekly": ["last", "first", "last_full"],
    "week_starts": ["monday", "sunday", "saturday"],
    "unverified": ["ordinary", "extra", "useless"],
    "hold": ["itself", "whole_chain", "and_previous"],
    "dropped_source": ["newest", "frozen", "everything"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "office": f"{rng.words(1)[0].title()}shire Land Registry",
        "keeper": rng.names(1)[0],
        "days": rng.choice([7, 10, 14]),
        "weeks": rng.choice([6, 8, 12]),
    }
