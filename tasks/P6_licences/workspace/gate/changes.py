"""What differs between two releases, as far as licences go."""

import json
import sys
from pathlib import Path

from gate.bom import Product
from gate.verdicts import review

WATCHED = ("declared", "scanned", "linking", "modified")


def _differences(before, after):
    for field in WATCHED:
        old, new = getattr(before, field), getattr(after, field)
        if old != new:
            yield f"{field} was {old}, and is {new}"


def changes(old, new):
    before, after = old.reached(), new.reached()
    was, now = review(old), review(new)
    for name in sorted(before.keys() | after.keys()):
        if name not in after:
            yield f"{name}: removed"
        elif name not in before:
            yield f"{name}: new, {after[name].declared or 'with no declared licence'} ({now[name]})"
        else:
            found = list(_differences(before[name], after[name]))
            if was[name] != now[name]:
                found.append(f"the verdict goes from {was[name]} to {now[name]}")
            if found:
                yield f"{name}: {'; '.join(found)}"


if __name__ == "__main__":
    releases = [Product.from_json(json.loads(Path(path).read_text())) for path in sys.argv[1:3]]
    print("\n".join(changes(*releases)) or "Nothing for Legal to look at.")
