import re
from datetime import date

PLAUSIBLE = {"ph": (3, 10), "phosphorus": (0, 500), "potassium": (0, 4000), "magnesium": (0, 2000)}


class Problem(Exception):
    def __init__(self, reason):
        super().__init__(reason)
        self.reason = reason


def number(text):
    if not text:
        return None
    if not re.fullmatch(r"\d+(\.\d+)?", text):
        raise Problem("bad_number")
    return float(text)


def measure(name, value, factor):
    if value is None:
        return None
    low, high = PLAUSIBLE[name]
    if not low <= value * factor <= high:
        raise Problem("implausible")
    return value * factor


def day(text):
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise Problem("bad_date") from None
