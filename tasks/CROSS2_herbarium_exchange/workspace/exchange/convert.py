"""Between the catalogue's specimens and the cabinet's sheets."""

«% block convert %»

def to_sheet(specimen):
    return dict(specimen)


def merge(specimen, sheet, volunteer, today):
    """`today` is a date in ISO form."""
    return {**specimen, **sheet}
«% endblock %»
