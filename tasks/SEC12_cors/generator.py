from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "public_reads": ["star", "reflect", "listed_only"],
    "previews": ["none", "read_only", "full"],
    "bad_preflight": ["bare_204", "forbidden", "list_allowed"],
    "stray_write": ["refuse", "refuse_with_cookie", "as_anonymous"],
    "errors": ["all", "client_errors", "without_expose"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "map": rng.words(1)[0] + "-caves",
        "surveyor": rng.names(1)[0],
        "page": rng.choice([20, 40, 50]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"max_age": rng.choice([300, 900, 1800])}
