import csv
import sys
from pathlib import Path

with Path(__file__).with_name("objects.csv").open(newline="") as file:
    rows = list(csv.DictReader(file))
if missing := [row["object"] for row in rows if not (row["official_number"] and row["slip"])]:
    sys.exit(f"Not yet attributed: {', '.join(missing)}")
for row in rows:
    print(f"{row['object'].title()} of the «ship», official number {row['official_number']}")
    print(f"  {row['accession']}; see research slip {row['slip']}\n")
