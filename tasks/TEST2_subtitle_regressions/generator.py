from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "opening": ["clip", "drop", "slide"],
    "overlap": ["trim_earlier", "delay_later", "merge"],
    "flash": ["hold_longer", "show_sooner", "drop"],
    "snap": ["nearest", "outward", "inward"],
    "blank": ["drop", "refuse", "placeholder"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "festival": f"{rng.words(1)[0].title()} Film Festival",
        "projectionist": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"shortest": rng.choice([600, 720, 800])}
