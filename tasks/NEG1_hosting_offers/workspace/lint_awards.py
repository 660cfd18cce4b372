"""Checks that awards.json has an entry for each service, and names only hosts that quoted."""

import csv
import json
import sys
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).parent


def faults():
    quoted = defaultdict(list)
    with (HERE / "tender/quotes.csv").open(newline="") as file:
        for quote in csv.DictReader(file):
            quoted[quote["service"]].append(quote["host"])
    awards = json.loads((HERE / "awards.json").read_text())
    for service in sorted(awards.keys() ^ quoted.keys()):
        yield f"{service} must be in both the awards and the quotes"
    for service, host in awards.items():
        if host is not None and host not in quoted[service]:
            yield f"{service}: {host} did not quote"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
