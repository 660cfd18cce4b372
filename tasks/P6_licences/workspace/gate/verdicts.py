from gate.classes import PERMISSIVE
from gate.expressions import options


def _plainly_permissive(component):
    alternatives = options(component.declared or "NONE")
    return all(licence in PERMISSIVE for licences in alternatives for licence in licences)


def review(product):
    """The verdict on each component, by name."""
    return {
        name: "allow" if _plainly_permissive(component) else "block"
        for name, component in product.reached().items()
    }
