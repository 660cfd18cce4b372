"""Every paper is typed twice. This lists the ones to fetch from the box and look at again."""

import json
import sys
from collections import Counter
from pathlib import Path

from count.papers import parse

ELECTION = Path(__file__).parent.parent / "data" / "election.json"


def _typed(papers):
    return Counter((p.grazier, p.returned, tuple(sorted(p.marks.items()))) for p in papers)


def disagreements(first, second):
    one, two = _typed(first), _typed(second)
    found = [(*entry, "first") for entry in one - two] + [(*entry, "second") for entry in two - one]
    for grazier, returned, marks, typist in sorted(found):
        text = " ".join(f"{name}={number}" for name, number in marks) or "a blank"
        yield f"{grazier}, {returned}: only the {typist} typist has {text}"


def main(paths):
    if len(paths) != 2:
        return "usage: python3 -m count.compare FIRST SECOND"
    candidates = json.loads(ELECTION.read_text())["candidates"]
    files = [parse(Path(path).read_text(), candidates) for path in paths]
    return "\n".join(disagreements(*files)) or 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
