from generators.primitives import SeededRandom

RULES = {
    "tries": [3, 2, 4],
    "unreadable": ["skip", "stop", "salvage"],
    "bad_copy": ["remove", "set_aside", "write_again"],
    "full": ["stop", "try_the_rest", "roll_back"],
    "erasing": ["copied", "nothing", "before_trouble"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"project": f"{rng.words(1)[0].title()} Glen Wildcat Survey", "ranger": rng.names(1)[0]}
