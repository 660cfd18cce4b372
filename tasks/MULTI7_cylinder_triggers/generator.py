from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "in_test": ["anniversary", "month_end", "year_end"],
    "hot_fill": ["none", "ten_bar", "five_percent"],
    "oily_air": ["spoils", "refused", "spoils_if_rich"],
    "deleting": ["refused", "voided", "archived"],
    "batch": ["all_or_nothing", "skip", "stop"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "club": f"{rng.words(1)[0].title()} Sound Sub-Aqua Club",
        "officer": rng.names(1)[0],
        "pence": rng.randrange(300, 701, 50),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"years": rng.choice([2, 3, 5])}
