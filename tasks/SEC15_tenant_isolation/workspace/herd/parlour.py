"""Runs on the farm's own computer: turns the parlour's file into the rows of `POST /yields`."""

import csv
from collections import Counter
from datetime import datetime

KILOGRAMS_A_LITRE = 1.03


def daily_rows(lines):
    """The parlour weighs each milking, as in `UK 101;09/04/2025 05:40;14,7`."""
    kilograms = Counter()
    for number, fields in enumerate(csv.reader(lines, delimiter=";"), start=1):
        try:
            tag, moment, weight = fields
            day = datetime.strptime(moment, "%d/%m/%Y %H:%M").date().isoformat()
            kilograms[tag.replace(" ", ""), day] += float(weight.replace(",", "."))
        except ValueError as error:
            raise ValueError(f"line {number} is not a milking: {error}") from error
    return [
        {"tag": tag, "day": day, "litres": round(total / KILOGRAMS_A_LITRE, 1)}
        for (tag, day), total in kilograms.items()
    ]
