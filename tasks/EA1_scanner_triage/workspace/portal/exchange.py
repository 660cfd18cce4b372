"""Recoveries of other schemes' rings, in the form that the exchange takes."""

from portal.labels import exchange_id


def is_foreign(settings, report):
    return report["ring"].rstrip("0123456789") != settings.scheme_code


def record(settings, report):
    return {
        "id": exchange_id(settings, report),
        "ring": report["ring"],
        "species": report["species"],
        "date": report["found_on"].replace("-", ""),
        "place": [round(report["lat"], 2), round(report["lon"], 2)],
    }


def outgoing(settings, reports):
    """One record a ring and day, however many people saw the bird. The first report counts."""
    records = {}
    for report in sorted(reports, key=lambda report: report["id"]):
        if is_foreign(settings, report):
            made = record(settings, report)
            records.setdefault(made["id"], made)
    return list(records.values())
