from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "retryable": ["server_errors", "gateway_errors", "overload"],
    "backoff": ["doubling", "linear", "tripling"],
    "retry_after": ["replaces", "added", "gives_up"],
    "writes": ["same_key", "unsent_only", "never"],
    "cool_off": ["everything", "same_path", "same_method"],
    "offline": ["deny", "admit", "admit_known"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "resort": f"{rng.words(1)[0].title()} Ridge",
        "lead": rng.names(1)[0],
        "base_ms": rng.choice([100, 150, 200, 250]),
        "attempts": rng.choice([4, 5]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"cool_off_s": rng.choice([20, 30, 45, 90])}
