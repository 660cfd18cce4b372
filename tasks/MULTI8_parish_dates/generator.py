from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "old_style": ["as_written", "next_year", "either_year"],
    "about": ["same_width", "by_precision", "whole_years"],
    "sort_by": ["earliest", "latest", "middle"],
    "undated": ["last", "first", "left_out"],
    "queried": ["certain", "possible", "certain_or_too_old"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"parish": f"{rng.words(1)[0].title()}combe", "editor": rng.names(1)[0]}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"slack": rng.choice([2, 3, 5])}
