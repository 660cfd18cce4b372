"""Likely slips of transcription."""

import sys
from datetime import date

from release.bureau import tidy
from release.tables import load

FOUNDED = 1820
FARTHEST_DEGREES = 1.0


def doubts(sheet, tables):
    if len(sheet["name"].split()) < 2:
        yield "the name has no species"
    if not (sheet["year"].isdigit() and FOUNDED <= int(sheet["year"]) <= date.today().year):
        yield f"the year {sheet['year']!r} is unlikely"
    elif (died := tables.collectors.get(sheet["collector"], {}).get("died")) and sheet["year"] > died:
        yield f"{sheet['collector']} had died by then"
    if sheet["lender"] and sheet["lender"] not in tables.lenders:
        yield f"we have no loan from {sheet['lender']}"
    county = tables.counties.get(sheet["county"])
    if bool(sheet["lat"]) != bool(sheet["lon"]):
        yield "half of the position is missing"
    elif county and sheet["lat"]:
        off = max(abs(float(sheet[axis]) - float(county[axis])) for axis in ("lat", "lon"))
        if off > FARTHEST_DEGREES:
            yield f"the position is not in {sheet['county']}: is a sign missing?"


if __name__ == "__main__":
    loaded = load(sys.argv[1])
    for record in loaded.sheets:
        for doubt in doubts(tidy(record), loaded):
            print(f"{record['id']}: {doubt}")
