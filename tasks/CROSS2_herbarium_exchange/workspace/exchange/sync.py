from dataclasses import dataclass, field

from catalogue.schema import SchemaError
from exchange.convert import merge, to_sheet


@dataclass
class Summary:
    saved: list = field(default_factory=list)
    unchanged: list = field(default_factory=list)
    refused: list = field(default_factory=list)


def pull(catalogue):
    """The sheets for a laptop."""
«% block pull %»
    return [to_sheet(specimen) for specimen in catalogue]
«% endblock %»


def push(catalogue, sheets, volunteer, today):
    """Takes back what a laptop sends. One bad sheet does not stop the others."""
    summary = Summary()
    for sheet in sheets:
        barcode = sheet["barcode"]
        if barcode not in catalogue:
            summary.refused.append(barcode)
            continue
        before = catalogue.get(barcode)
        after = merge(before, sheet, volunteer, today)
        if after == before:
            summary.unchanged.append(barcode)
            continue
        try:
            catalogue.save(after)
        except SchemaError:
            summary.refused.append(barcode)
        else:
            summary.saved.append(barcode)
    return summary
