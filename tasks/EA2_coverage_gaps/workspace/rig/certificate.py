"""The acceptance sheet: for each gap, its vectors and how they fared on the rig."""

import hashlib
import sys
from pathlib import Path

from rig.judge import verdicts
from rig.script import script
from rig.vectors import GAPS, load_all


def fingerprint(vectors):
    """Ties the sheet to the script that was played."""
    return hashlib.sha256("\n".join(script(vectors)).encode()).hexdigest()[:16]


def standing(vectors, failures):
    if not vectors:
        return "NOT TESTED"
    failed = [vector["name"] for vector in vectors if failures[vector["name"]]]
    return f"FAILED: {', '.join(failed)}" if failed else "passed"


def sheet(vectors, log):
    failures = dict(verdicts(vectors, log))
    yield "Wind interlock acceptance, «lift»"
    yield f"Script {fingerprint(vectors)}"
    yield ""
    for gap in GAPS:
        own = [vector for vector in vectors if vector["gap"] == gap]
        ticks = sum(len(vector["ticks"]) for vector in own)
        yield f"{gap:6}{len(own):3} vectors {ticks:4} ticks  {standing(own, failures)}"
    yield ""
    yield "Inspector: ____________________   Date: __________"


if __name__ == "__main__":
    played = [vector for file in load_all().values() for vector in file]
    print("\n".join(sheet(played, Path(sys.argv[1]).read_text())))
