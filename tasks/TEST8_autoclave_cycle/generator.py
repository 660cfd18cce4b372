from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "purges": [3, 2, 4],
    "dip": ["restart", "pause", "fail"],
    "abort": ["vent", "finish_hold", "not_in_hold"],
    "power": ["fail", "from_the_top", "resume_venting"],
    "release_c": [80, 70, 90],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    practice, maker = rng.words(2)
    return {
        "practice": f"{practice.title()} Lane Veterinary Hospital",
        "maker": f"{maker.title()} Sterilisers",
        "nurse": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"hold": rng.choice([180, 210, 240])}
