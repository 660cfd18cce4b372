from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "touching": ["allowed", "turnaround", "turnaround_if_wet"],
    "pick": ["first_listed", "smallest", "least_used"],
    "priority": ["never", "bump_latest", "bump_shortest"],
    "series_clash": ["all_or_nothing", "skip", "stop"],
    "cancel": ["one", "following", "keep_late"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "site": f"{rng.words(1)[0].title()} Sound Marine Station",
        "people": rng.names(3),
        "pr": rng.randint(120, 480),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"turnaround": rng.choice([20, 30, 45]), "notice": rng.choice([12, 24, 48])}
