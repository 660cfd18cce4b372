from generators.primitives import SeededRandom

RULES = {
    "free_minutes": [15, 10, 20, 25],
    "part_hour": ["up", "nearest", "down"],
    "cap_period": ["24_hours", "calendar_day", "whole_stay"],
    "voucher": ["after_cap", "before_cap"],
    "no_return_minutes": [60, 45, 90, 120],
    "permit": ["free", "half_price", "two_hours_free"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    site, vendor = rng.words(2)
    hourly = rng.randrange(120, 401, 20)
    return {
        "site": f"{site.title()} Quay",
        "vendor": f"{vendor.title()} Systems",
        "hourly": hourly,
        "cap": hourly * rng.randint(6, 8),
    }
