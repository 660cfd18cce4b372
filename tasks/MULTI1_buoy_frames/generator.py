from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "rounding": ["nearest", "toward_zero", "floor"],
    "dead_sensor": ["sentinel", "flag", "omitted"],
    "rogue_wave": ["clamp", "clamp_and_flag", "refuse"],
    "compass": ["two_degrees", "full_byte", "sixteen_points"],
    "repeats": ["first", "last", "all"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "bank": f"{rng.words(1)[0].title()} Bank",
        "analyst": rng.names(1)[0],
        "sync": rng.choice([0xA5, 0xB7, 0xD3, 0xE9]),
        "poly": rng.choice([0x07, 0x1D, 0x2F, 0x31]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"most_cm": rng.randrange(1800, 2501, 100)}
