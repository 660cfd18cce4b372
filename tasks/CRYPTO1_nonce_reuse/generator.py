from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "layout": ["station_first", "counter_first", "little_endian"],
    "reserve": ["each", "block", "boot_epoch"],
    "lost_state": ["refuse", "next_key", "from_outbox"],
    "bound": ["header", "header_and_network", "key_and_channel"],
    "spent_key": ["refuse", "next_key", "alarms_only"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "network": rng.words(1)[0] + "-glacier",
        "engineer": rng.names(1)[0],
        "station": rng.randint(11, 900),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"block": rng.choice([16, 32, 64]), "key_limit": rng.choice([2**20, 2**22, 2**24])}
