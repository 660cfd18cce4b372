import csv
import io

COLUMNS = ("id", "ring", "species", "found_on", "lat", "lon", "finder", "note")


def _cell(column, value):
    if column in ("lat", "lon"):
        return f"{value:.4f}"
«% block cell %»
«% endblock %»
    return value


def to_csv(reports):
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(COLUMNS)
    for report in reports:
        writer.writerow([_cell(column, report[column]) for column in COLUMNS])
    return out.getvalue()
