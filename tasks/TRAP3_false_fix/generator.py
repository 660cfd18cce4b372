from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "moment": ["first", "strongest", "last"],
    "spare_mat": ["equal", "fallback", "outages"],
    "short_lap": ["drop_later", "drop_earlier", "drop_weaker"],
    "old_chip": ["dead_at_swap", "both_live", "until_new_seen"],
    "horn": ["completed", "begun", "grace"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "race": f"{rng.words(1)[0].title()} Reservoir 24",
        "fixer": rng.names(1)[0],
        "bib": rng.randint(11, 180),
        "lap_m": rng.randrange(1500, 2400, 10),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {
        "quiet": rng.randint(6, 12),
        "fastest": rng.randrange(240, 331, 15),
        "grace": rng.randrange(120, 301, 60),
    }
