"""Each function gives a value as the archive stores it, or raises Reject."""

import re
from datetime import datetime


class Reject(Exception):
    def __init__(self, reason):
        super().__init__(reason)
        self.reason = reason


def ring(value):
    tidy = value.replace(" ", "").upper() if isinstance(value, str) else ""
    if not re.fullmatch(r"[A-Z]{1,3}\d{4,6}", tidy):
        raise Reject("bad_ring")
    return tidy


def species(value):
    if not isinstance(value, str) or not re.fullmatch(r"[A-Z]{5}", value):
        raise Reject("bad_species")
    return value


def day(value, date_format):
    try:
        return datetime.strptime(value, date_format).date().isoformat()
    except (TypeError, ValueError):
        raise Reject("bad_date") from None


def sex(value):
    if value not in ("M", "F", "U"):
        raise Reject("bad_sex")
    return value


def _measure(value, low, high, reason):
    if value is not None and not (type(value) is int and low <= value <= high):
        raise Reject(reason)
    return value


def wing_mm(value):
    return _measure(value, 35, 700, "bad_wing")


def mass_dg(grams):
    tenths = round(grams * 10) if type(grams) in (int, float) else grams
    return _measure(tenths, 30, 140_000, "bad_mass")


def fat(value):
    return _measure(value, 0, 8, "bad_fat")
