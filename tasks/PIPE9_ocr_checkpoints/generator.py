from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "cadence": ["pages", "issue", "characters"],
    "bad_page": ["halt", "skip_page", "skip_issue"],
    "new_manifest": ["restart", "refuse", "by_id"],
    "new_engine": ["carry_on", "restart", "redo_issue"],
    "damaged": ["restart", "refuse", "ask_index"],
    "finished": ["nothing", "again", "fill_gaps"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    town, county = rng.words(2)
    return {
        "paper": f"{town.title()} Courier",
        "office": f"{county.title()}shire Record Office",
        "year": rng.randint(1871, 1938),
        "archivist": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"batch_pages": rng.choice([6, 7]), "batch_characters": rng.choice([36000, 40000])}
