import csv
import json
import sys
from pathlib import Path

from airplay.cover import cover_sheet
from airplay.returns import build

station, log = sys.argv[1:]
zones = json.loads((Path(__file__).parents[1] / "stations.json").read_text())
result = build(zones[station], Path(log).read_text(encoding="utf-8"))
writer = csv.DictWriter(sys.stdout, ["day", "utc", "isrc", "seconds"])
writer.writeheader()
writer.writerows(result["lines"])
for query in result["queries"]:
    print(f"{log}:{query['line']}: {query['reason']}", file=sys.stderr)
print(cover_sheet(station, result), file=sys.stderr)
