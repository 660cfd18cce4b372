from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "wave_size": ["up", "down", "nearest"],
    "order": ["by_id", "alternate", "nearest_depot"],
    "crossings": ["last_wave", "own_wave", "excluded"],
    "silent": ["failed", "ignored", "hold"],
    "scope": ["everything", "this_wave", "faulty_only"],
    "target": ["previous", "golden", "commonest"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "town": rng.words(1)[0].title() + "bury",
        "engineer": rng.names(1)[0],
        "major": rng.randint(3, 8),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"tolerated": rng.choice([20, 25, 50])}
