from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {  # What became of the second notice on each subject.
    "depth_story": ["stands", "cancelled", "corrected"],
    "channel_story": ["stands", "trial_over", "trial_extended"],
    "clearance_story": ["stands", "other_span", "replaced"],
    "speed_story": ["stands", "draft", "withdrawn"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    port, vessel = rng.words(2)
    return {"port": f"{port.title()}mouth", "vessel": vessel.title(), "mate": rng.names(1)[0]}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    n = sorted(rng.sample(range(2, 90), 13))
    depth = [tenths / 10 for tenths in rng.sample(range(31, 59), 3)]
    clearance = [tenths / 10 for tenths in rng.sample(range(212, 268), 3)]
    channel, speed = rng.sample([9, 11, 12, 14, 68, 71, 74], 3), rng.sample(range(4, 11), 3)
    # Notices 0-3 are the first on each subject, 4-7 the second, and 8-12 come later.
    at = {
        "depth": {"stands": (1, 4), "cancelled": (0, 0), "corrected": (2, 8)}[p.depth_story],
        "channel": {"stands": (1, 5), "trial_over": (0, 1), "trial_extended": (2, 9)}[
            p.channel_story
        ],
        "clearance": {"stands": (1, 6), "other_span": (0, 2), "replaced": (2, 10)}[
            p.clearance_story
        ],
        "speed": {"stands": (1, 7), "draft": (0, 3), "withdrawn": (2, 11)}[p.speed_story],
    }
    values: dict[str, list[float]] = {"depth": depth, "clearance": clearance}
    values |= {"channel": [*channel], "speed": [*speed]}
    answers = {key: {"value": values[key][v], "notice": n[i]} for key, (v, i) in at.items()}
    return {"n": n, "answers": answers, **values}
