"""For the engineer on call: every place that gives a shared setting a value, as it is written."""

import sys
from pathlib import Path

from drift.shared import KEYS, LOADERS
from drift.waivers import read_waivers


def explain(folder, setting):
    for program, loader in LOADERS.items():
        key = KEYS[setting][program]
        yield f"{program} ({key})"
        yield f"  default: {loader.DEFAULTS[key]!r}"
        for name in loader.FILES:
            given = loader.read(Path(folder, name))
            if key in given:
                yield f"  {name}: {given[key]!r}"
        for waiver in read_waivers(folder):
            if (waiver.setting, waiver.program) == (setting, program):
                yield f"  waiver dated {waiver.until}: {waiver.why}"


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[2] not in KEYS:
        sys.exit(f"usage: python3 -m drift.explain FOLDER {'|'.join(KEYS)}")
    print(*explain(*sys.argv[1:]), sep="\n")
