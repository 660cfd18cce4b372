import re
from dataclasses import dataclass

NAMES = {
    "id": ("sample", "lab ref"),
    "field": ("field", "field name", "parcel"),
    "date": ("date", "sampled"),
    "ph": ("ph", "ph water"),
    "phosphorus": ("p", "phosphorus"),
    "potassium": ("k", "potassium"),
    "magnesium": ("mg", "magnesium"),
}
MEASURES = ("ph", "phosphorus", "potassium", "magnesium")
TO_MG_PER_LITRE = {"mg/l": 1, "ppm": 1, "mg/100ml": 10}


class SheetError(Exception):
    """Nothing in the file can be used."""


@dataclass(frozen=True)
class Column:
    position: int
    factor: int


def locate(header):
    """Where each of our columns is. Columns that we do not know are left out."""
    found = {}
    for position, heading in enumerate(header):
        words = re.sub(r"[()]", " ", heading.lower()).split()
        factor = TO_MG_PER_LITRE[words.pop()] if words and words[-1] in TO_MG_PER_LITRE else 1
        for name, spellings in NAMES.items():
            if " ".join(words) in spellings:
                found[name] = Column(position, factor)
    if missing := [name for name in NAMES if name not in found]:
        raise SheetError(f"no column for {', '.join(missing)}")
    return found
