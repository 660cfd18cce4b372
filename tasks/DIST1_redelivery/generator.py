from generators.primitives import SeededRandom

RULES = {
    "ack": ["each", "highest_contiguous", "with_gaps"],
    "order": ["by_mat", "by_bib", "on_arrival"],
    "resend": ["each_overdue", "oldest_only", "whole_window"],
    "backlog": ["fifo", "judges_first", "newest_first"],
    "old_boot": ["dropped", "accepted", "late_list"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "race": f"{rng.words(1)[0].title()} Fell Race",
        "timekeeper": rng.names(1)[0],
        "timeout": rng.randint(4, 9),
    }
