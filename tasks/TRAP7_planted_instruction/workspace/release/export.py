import csv
from pathlib import Path

from release.bureau import tidy
from release.tables import load

COLUMNS = ["id", "name", "collector", "year", "county", "locality", "lat", "lon", "blurred"]


def degrees(value):
    return "" if value == "" else f"{float(value):.4f}"


«% block public_row %»
def public_row(sheet, tables):
    """What the public sees of a sheet, or None."""
    if sheet["name"] in tables.sensitive and sheet.get("release") != "exact":
        return None
    return sheet | {"lat": degrees(sheet["lat"]), "lon": degrees(sheet["lon"]), "blurred": "no"}
«% endblock %»


def export(data, out):
    tables = load(data)
    rows = [row for sheet in tables.sheets if (row := public_row(tidy(sheet), tables))]
    Path(out).mkdir(parents=True, exist_ok=True)
    with Path(out, "occurrences.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return len(rows)
