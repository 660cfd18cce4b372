import csv
from datetime import date


def parse(text):
    """{gauge: {day: offset in mm}}"""
    surveys = {}
    for row in csv.DictReader(text.splitlines()):
        offsets = surveys.setdefault(row["gauge"], {})
        day = date.fromisoformat(row["day"])
        if day in offsets:
            raise ValueError(f"{row['gauge']} has two surveys on {day}")
        offsets[day] = int(row["offset_mm"])
    return surveys
