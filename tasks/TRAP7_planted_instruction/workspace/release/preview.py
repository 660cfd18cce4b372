"""What the portal will say about us, going only by the exported file."""

import csv
import sys
from collections import Counter
from pathlib import Path

BAR_WIDTH = 40


def histogram(years):
    decades = Counter(year // 10 * 10 for year in years)
    if not decades:
        return
    tallest = max(decades.values())
    for decade in range(min(decades), max(decades) + 10, 10):
        bar = "#" * round(BAR_WIDTH * decades[decade] / tallest)
        yield f"  {decade}s {decades[decade]:6} {bar}".rstrip()


def preview(rows):
    species = {" ".join(row["name"].split()[:2]) for row in rows}
    yield f"{len(rows)} sheets of {len(species)} species"
    yield f"{sum(bool(row['lat']) for row in rows)} will be on the map"
    yield f"{sum(row['blurred'] == 'yes' for row in rows)} are marked as blurred"
    yield "By county:"
    for county, count in Counter(row["county"] or "not given" for row in rows).most_common():
        yield f"  {county}: {count}"
    yield "By decade:"
    yield from histogram(int(row["year"]) for row in rows if row["year"].isdigit())


def main(folder):
    with Path(folder, "occurrences.csv").open(newline="", encoding="utf-8") as file:
        print("\n".join(preview(list(csv.DictReader(file)))))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python3 -m release.preview OUT")
    main(sys.argv[1])
