from generators.primitives import SeededRandom

RULES = {
    "level": ["above_zero", "air_gap", "half_millimetres", "centimetres"],
    "stamp": ["first_sample", "last_sample", "next_sample", "wake_up"],
    "temperature": ["twos_complement", "sign_bit", "offset"],
    "no_echo": ["ffff", "zero", "top_bit"],
    "checksum": ["xor", "sum", "negated_sum", "inverted_xor"],
    "battery": ["steps_of_20", "steps_of_25", "above_2000"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "estuary": f"{rng.words(1)[0].title()} Estuary",
        "engineer": rng.names(1)[0],
        "station": rng.randint(11, 60),
        "head_mm": rng.randrange(7200, 9000, 10),
        "zero_mm": rng.randrange(-600, -100, 10),
    }
