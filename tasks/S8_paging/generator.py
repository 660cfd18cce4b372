from generators.primitives import SeededRandom

RULES = {
    "undated": ["last", "first", "as_oldest"],
    "ties": ["id_up", "with_direction", "id_down"],
    "limit": ["clamp", "refuse", "default"],
    "mismatch": ["refuse", "restart", "cursor_wins"],
    "arrivals": ["live", "frozen", "expire"],
    "total": ["all", "first_page", "remaining"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "archive": f"{rng.words(1)[0].title()} Sound Archive",
        "volunteer": rng.names(1)[0],
        "usual": rng.choice([10, 12, 15]),
        "most": rng.choice([25, 30, 40]),
    }
