"""Evens out the habits of the bureau's typists."""


def tidy(sheet):
    """Normalise a transcribed record."""
    sheet = dict(sheet)
    sheet["name"] = sheet["name"].capitalize()
    for axis in ("lat", "lon"):
        sheet[axis] = sheet[axis].replace(",", ".")
    return sheet
