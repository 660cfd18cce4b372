from generators.primitives import SeededRandom

RULES = {
    "baseline": ["latest", "week_peak", "week_mean"],
    "growth": ["end_to_end", "rises_only", "worst_week"],
    "bookings": ["confirmed", "half_of_bids", "largest_bid"],
    "retiring": ["by_horizon", "by_delivery", "any_date"],
    "reserve": ["fifth", "largest_shelf", "one_per_rack"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "studio": f"{rng.words(1)[0].title()} Lantern Animation",
        "wrangler": rng.names(1)[0],
        "shelf_tb": rng.choice([96, 120, 144, 180]),
    }
