"""Tries a release on a copy of the estate, and lists what deserves a second look."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from shunt.apply import apply_release
from shunt.estate import Estate
from shunt.journal import Journal
from shunt.manifest import ManifestError


def remarks(estate, manifest):
    """Pairs of a step's number and a remark, in the order of the steps."""
    journal = Journal()
    apply_release(journal, Estate(estate.document), manifest)
    touched = Counter()
    for record in journal.records(manifest["name"]):
        if record["record"] == "failed":
            yield record["step"], f"would fail: {record['why']}"
        elif record["record"] == "begin":
            touched[record["kind"], record["target"]] += 1
            if touched[record["kind"], record["target"]] == 2:
                yield record["step"], f"sets {record['target']} a second time"
            if remark := _remark_on(record):
                yield record["step"], remark


def _remark_on(step):
    before, after = step["before"], step["after"]
    if before == after:
        return "changes nothing"
    if step.get("one_way"):
        return "is a one-way migration"
    if step["kind"] == "deploy" and after is None:
        return f"stops {step['target']}"
    if step["kind"] == "deploy" and before is not None and after < before:
        return f"takes {step['target']} back from build {before} to {after}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("estate", type=Path)
    args = parser.parse_args()
    estate = Estate(json.loads(args.estate.read_text()))
    try:
        for number, remark in remarks(estate, json.loads(args.manifest.read_text())):
            print(f"step {number} {remark}")
    except ManifestError as error:
        sys.exit(f"{args.manifest}: {error}")


if __name__ == "__main__":
    main()
