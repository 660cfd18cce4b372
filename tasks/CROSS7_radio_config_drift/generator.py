from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "authority": ["playout", "transmitter", "majority"],
    "unset": ["default", "abstains", "must_be_set"],
    "delay": ["exact", "either_way", "longer_only"],
    "names": ["exact", "any_case", "eight_capitals"],
    "feeds": ["in_order", "any_order", "first_only"],
    "waivers": ["through_the_day", "until_the_day", "week_of_grace"],
    "write_to": ["where_it_is", "local", "base"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    word = rng.words(1)[0]
    return {
        "station": f"Radio {word.title()}",
        "host": f"{word}.test",
        "engineer": rng.names(1)[0],
        "mhz": rng.randint(880, 1079) / 10,
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"slack_ms": rng.choice([20, 40, 50])}
