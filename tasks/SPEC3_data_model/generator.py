from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "names": ["book", "stud", "living"],
    "dead_sire": ["gestation", "any_time", "by_insemination"],
    "foalings": ["gap", "gap_but_embryos", "one_a_year"],
    "deleting": ["refuse", "unlink", "withdraw"],
    "section": ["both_parents", "dam_line", "graded_up"],
    "keeper": ["sold_on", "recorded_on", "countersigned"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "breed": f"{rng.words(1)[0].title()} Moor",
        "registrar": rng.names(1)[0],
        "studs": [w.title() for w in rng.words(3)],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"gap": rng.choice([300, 310, 320])}
