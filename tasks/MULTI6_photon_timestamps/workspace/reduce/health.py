"""For each star: how many exposures were usable, and the longest wait between two."""

import math
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from reduce.dump import read_dump


def health(events):
    by_star = defaultdict(list)
    for event in events:
        by_star[event.source].append(event)
    for star, own in sorted(by_star.items()):
        saturated = sum(math.isinf(event.flux) for event in own)
        dropped = sum(math.isnan(event.flux) for event in own)
        times = sorted(event.t for event in own)
        gap = max((after - before for before, after in pairwise(times)), default=0)
        yield (
            f"{star}: {len(own)} exposures, {saturated} saturated, {dropped} dropped, "
            f"longest gap {gap // 1000} us"
        )


if __name__ == "__main__":
    print(*health(read_dump(Path(sys.argv[1]).read_text().splitlines())), sep="\n")
