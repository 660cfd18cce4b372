from generators.primitives import SeededRandom

RULES = {
    "quota": ["whole_vote", "rounded_up", "next_hundredth"],
    "equal_marks": ["stop", "spoil", "pass_over"],
    "gaps": ["close_up", "stop", "stop_at_two"],
    "withdrawn": ["pass_over", "stop", "spoil_if_first"],
    "surplus": ["all_papers", "transferable", "last_parcel"],
    "ties": ["backwards", "forwards", "lot"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    common, firm = rng.words(2)
    names = rng.names(6)
    papers = []
    for number in range(1, 25):
        ranked = rng.sample(names, rng.randint(1, 4))
        marks = " ".join(f"{name}={mark}" for mark, name in enumerate(ranked, 1))
        papers.append(f"G{number:03} {rng.randint(1, 28)}/10/2025 {marks}")
    return {
        "common": f"{common.title()} Moor Commoners' Council",
        "firm": f"{firm.title()} Assurance",
        "names": names,
        "papers": papers,
    }
