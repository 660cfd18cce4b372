"""Checks the form of trace.json, and drafts the closure order from it."""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).parent.parent
FORMS = {
    "delivery": r"D\d{3}",
    "lot": r"P\d{3}",
    "batch": r"B\d{3}",
    "landing": r"L\d{3}",
    "bed": r"\w+ Lay",
}


def problems(cases, trace):
    for case in cases:
        for step, form in FORMS.items():
            value = trace.get(case["id"], {}).get(step)
            if not re.fullmatch(form, str(value)):
                yield f"{case['id']}: {step} is {value!r}"


def order(cases, trace):
    by_bed = defaultdict(list)
    for case in cases:
        by_bed[trace[case["id"]]["bed"]].append(case)
    yield "DRAFT temporary closure order: «farm»"
    for bed, linked in sorted(by_bed.items()):
        yield f"\n{bed} is closed, on these grounds:"
        for case in linked:
            steps = " < ".join(trace[case["id"]][step] for step in list(FORMS)[:-1])
            yield f"  illness after a meal at {case['venue']} on {case['meal']} ({steps})"


def main():
    cases, trace = (json.loads((HERE / name).read_text()) for name in ("cases.json", "trace.json"))
    if found := list(problems(cases, trace)):
        sys.exit("\n".join(found))
    print("\n".join(order(cases, trace)))


main()
