"""Runs a made-up race over a bad channel, and says how much of it reached the board."""

import argparse
import random
from collections import Counter

from splitlink.board import Board
from splitlink.hut import Hut
from splitlink.mat import Mat
from splitlink.radio import Radio

COURSE = {"ford": 60, "summit": 200, "field": 330}  # The winner's time at each mat, in ticks.


def weather(rng, loss):
    """Fates without end. A frame that gets through is sometimes echoed by the repeater."""
    while True:
        copies = 0 if rng.random() < loss else rng.choice([1, 1, 1, 2])
        yield [rng.randint(1, 3) for _ in range(copies)]


def crossings(rng, runners):
    paces = {bib: rng.uniform(1, 2) for bib in range(1, runners + 1)}
    return sorted(
        (round(ticks * pace), mat, bib)
        for bib, pace in paces.items()
        for mat, ticks in COURSE.items()
    )


def rehearse(seed, runners, loss):
    rng = random.Random(seed)
    radio, board = Radio(weather(rng, loss)), Board()
    radio.join(Hut(board, radio.transmit))
    mats = {name: radio.join(Mat(name, 1, radio.transmit)) for name in COURSE}
    for time, mat, bib in crossings(rng, runners):
        radio.run(time - radio.now)
        mats[mat].record({"bib": bib, "time": time, "manual": False}, radio.now)
    radio.run(1000)
    counts = Counter((mat, split["bib"]) for mat, split in board.posted)
    return {
        "missing": runners * len(COURSE) - len(counts),
        "doubled": sum(count > 1 for count in counts.values()),
        "frames": len(radio.transcript),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--runners", type=int, default=80)
    parser.add_argument("--loss", type=float, default=0.2, help="share of frames lost")
    args = parser.parse_args()
    for name, count in rehearse(args.seed, args.runners, args.loss).items():
        print(f"{name:8}{count:6}")


if __name__ == "__main__":
    main()
