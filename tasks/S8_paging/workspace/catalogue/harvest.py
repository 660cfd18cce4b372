import csv

from catalogue.listing import MOST, list_recordings


def walk(db, **listing):
    cursor = None
    while True:
        page = list_recordings(db, limit=MOST, cursor=cursor, **listing)
        yield from page["items"]
        if (cursor := page["next"]) is None:
            return


def duration(minutes):
    """In the ISO form that the portal wants."""
    if minutes is None:
        return ""
    hours, rest = divmod(minutes, 60)
    return f"PT{hours}H{rest}M" if hours else f"PT{rest}M"


def write_finding_aid(db, out, topic=None):
    writer = csv.writer(out)
    writer.writerow(["identifier", "title", "date", "extent"])
    for item in walk(db, topic=topic):
        date = item["recorded_on"] or "undated"
        writer.writerow([f"OH/{item['id']:05}", item["title"], date, duration(item["minutes"])])
