from generators.primitives import SeededRandom

RULES = {
    "signed": ["zigzag", "sleb", "sign_bit"],
    "base": ["previous", "first", "tare"],
    "checked": ["payload", "with_length", "with_network"],
    "escape": ["xor", "index", "invert"],
    "unknown": ["skip", "critical", "stop"],
    "repeated": ["last", "first", "reject"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "product": rng.words(1)[0].title() + "Comb",
        "network": rng.randint(0x21, 0x6F),
        "keeper": rng.names(1)[0],
    }
