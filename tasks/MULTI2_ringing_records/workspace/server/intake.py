import csv
import io
import json

from server.validate import validate

COLUMNS = ("ring", "species", "age", "date", "wing_mm", "weight_dg")


def take_upload(body, today):
    """The sound records, and the errors of the others by their place in the upload."""
    records, refused = [], {}
    for place, entry in enumerate(json.loads(body), 1):
        verdict = validate(entry, today)
        if verdict["record"]:
            records.append(verdict["record"])
        else:
            refused[place] = verdict["errors"]
    return records, refused


def scheme_return(records):
    out = io.StringIO()
    writer = csv.DictWriter(out, COLUMNS)
    writer.writeheader()
    writer.writerows(sorted(records, key=lambda record: (record["date"], record["ring"])))
    return out.getvalue()
