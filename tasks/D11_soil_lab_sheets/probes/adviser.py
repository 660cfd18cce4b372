"""Cleans a sheet, and gives its samples by column."""

from soil.sheet import clean

COLUMNS = ("id", "field", "date", "ph", "phosphorus", "potassium", "magnesium")


def read(text, encoding="utf-8"):
    result = clean(text.encode(encoding))
    columns = {name: [sample[name] for sample in result["samples"]] for name in COLUMNS}
    return {**columns, "problems": {problem["line"]: problem["reason"] for problem in result["problems"]}}
