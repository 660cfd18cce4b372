import json
import re
from datetime import date
from pathlib import Path

SPECIES = json.loads((Path(__file__).parent.parent / "species.json").read_text())
AGES = ("1", "2", "3", "4", "5", "6")


class Invalid(Exception):
    """The argument is the error's code."""


def read_species(text):
    if text.upper() not in SPECIES:
        raise Invalid("unknown")
    return text.upper()


def read_age(text):
    if text not in AGES:
        raise Invalid("unknown")
    return int(text)


«% block readers %»
def read_ring(text):
    if not re.fullmatch(r"\w{2,9}", text):
        raise ValueError(text)
    return text.lower()


def read_date(text):
    return date.fromisoformat(text).isoformat()
«% endblock %»


def validate(entry, today):
    """`today` is a date in ISO form."""
    errors, warnings = {}, {}

    def given(name):
        return entry.get(name, "").strip()

    def field(name, read):
        try:
            if not given(name):
                raise Invalid("required")
            return read(given(name))
        except Invalid as error:
            errors[name] = error.args[0]
        except ValueError:
            errors[name] = "format"
        return None

    record = {
        "ring": field("ring", read_ring),
        "species": field("species", read_species),
        "age": field("age", read_age),
    }
«% block measures %»
    record["date"] = field("date", read_date)
    record["weight_dg"] = field("weight", lambda text: round(float(text) * 10))
    record["wing_mm"] = field("wing", int)
«% endblock %»
    return {"record": None if errors else record, "errors": errors, "warnings": warnings}
