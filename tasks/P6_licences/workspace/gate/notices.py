"""The attribution leaflet. It errs on the side of thanking too many."""

import textwrap
from collections import defaultdict

WIDTH = 38  # The leaflet is the size of the box's lid.


def leaflet(product):
    by_licence = defaultdict(list)
    for name, component in sorted(product.reached().items()):
        licence = component.declared or component.scanned or "Licence unknown"
        changed = ", changed by us" if component.modified else ""
        by_licence[licence].append(f"{name} {component.version}{changed}")
    lines = textwrap.wrap(f"{product.name} was made with this open-source software.", WIDTH)
    for licence, entries in sorted(by_licence.items()):
        lines += ["", *textwrap.wrap(licence, WIDTH)]
        for entry in entries:
            lines += textwrap.wrap(entry, WIDTH, initial_indent="- ", subsequent_indent="  ")
    return "\n".join(lines)
