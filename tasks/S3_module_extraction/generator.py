from generators.primitives import SeededRandom

REGISTERS = ["baptisms", "marriages", "burials"]
RULES = {  # Whose way of doing each thing is kept. The baptism index is the largest and newest.
    "doubtful": REGISTERS,
    "alias": REGISTERS,
    "particles": REGISTERS,
    "accents": REGISTERS,
    "mac": REGISTERS,
    "nameless": REGISTERS,
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "parish": f"{rng.words(1)[0].title()}ford",
        "editor": rng.names(1)[0],
        "year": rng.randint(1710, 1790),
    }
