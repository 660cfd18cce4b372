"""The seed list: what other gardens may ask us for."""

import csv
import json
import sys

from accessions.matching import species

RESERVE = 500  # Never given away.
PACKET = 50
COLUMNS = ("species", "id", "origin", "germination", "packets", "conditions")


def _origin(record):
    """Positions are blurred, so that the list is no map for plant thieves."""
    parts = [record["locality"]] if record["locality"] else []
    if record["lat"] is not None and record["lon"] is not None:
        parts.append(f"({record['lat']:.1f}, {record['lon']:.1f})")
    return " ".join(parts) or "unknown"


def _germination(test):
    if test is None:
        return "untested"
    return f"{100 * test['germinated'] // test['sown']}% in {test['day'][:4]}"


def offers(catalogue):
    for record in sorted(catalogue, key=lambda r: (species(r["taxon"]), r["id"])):
        packets = (record["seeds"] - RESERVE) // PACKET
        if packets < 1 or record["terms"] == "embargoed":
            continue
        yield {
            "species": species(record["taxon"]).capitalize(),
            "id": record["id"],
            "origin": _origin(record),
            "germination": _germination(record["test"]),
            "packets": packets,
            "conditions": "research use only" if record["terms"] == "research" else "",
        }


if __name__ == "__main__":
    writer = csv.DictWriter(sys.stdout, COLUMNS)
    writer.writeheader()
    with open(sys.argv[1], encoding="utf-8") as file:
        writer.writerows(offers(map(json.loads, file)))
