from generators.primitives import SeededRandom

RULES = {
    "street": ["latest_card", "first_card", "most_often"],
    "month_only": ["first_day", "last_day", "left_over"],
    "flow_range": ["middle", "lower", "unmeasured"],
    "odd_defect": ["other", "note", "left_over"],
    "same_day": ["last_card", "all", "lowest_flow"],
    "struck_out": ["skipped", "void", "hydrant_only"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    town, *streets = rng.words(7)
    cards = []
    for hydrant, street in zip(rng.sample(range(2, 400), 6), streets, strict=True):
        for _ in range(5):
            day, flow = rng.day("2004-01-01", "2024-12-31"), rng.randrange(600, 1900, 50)
            cards.append(
                [
                    rng.choice([f"H{hydrant}", f"h-{hydrant:04}", f"{hydrant}"]),
                    f"{street.title()} {rng.choice(['Road', 'Road', 'Rd'])}",
                    f"{day:%m.%Y}" if rng.random() < 0.15 else f"{day:%d.%m.%Y}",
                    rng.choice(
                        [
                            f"{flow}",
                            f"{flow} l/min",
                            f"{flow // 17} m3/h",
                            f"{flow}-{flow + 200}",
                            "",
                        ]
                    ),
                    rng.choice(["", "", "cap", "Sign, paint", "leak,cap", "wasps"]),
                    int(rng.random() < 0.1),
                ]
            )
    return {"brigade": f"{town.title()}ford Fire Brigade", "cards": rng.sample(cards, len(cards))}
