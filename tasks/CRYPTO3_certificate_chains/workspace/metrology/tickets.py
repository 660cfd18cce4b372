from dataclasses import dataclass, field
from datetime import date

from metrology import chain, extensions
from metrology.certs import Certificate
from metrology.signing import FormatError, verifies


@dataclass(frozen=True)
class Checked:
    bridge: str
    number: int
    haulier: str
    net_kg: int
    objections: list
    warnings: list = field(default_factory=list)


def check(document, trust, today):
    """`document` has a `ticket`, the bridge's `certificate`, and a `pool` of further ones."""
    try:
        ticket = document["ticket"]
        leaf = Certificate.from_json(document["certificate"])
        pool = [Certificate.from_json(fields) for fields in document.get("pool", [])]
        weighed_on = date.fromisoformat(ticket["day"])
        net_kg = ticket["gross_kg"] - ticket["tare_kg"]
        number, haulier = ticket["number"], ticket["haulier"]
    except (KeyError, TypeError, ValueError) as error:
        raise FormatError(f"not a ticket: {error}") from error
    objections = list(extensions.objections(leaf, ticket))
    if not verifies(leaf.key, "ticket", ticket):
        objections.append("the ticket is not signed by this bridge")
    if net_kg <= 0:
        objections.append("the load weighs nothing")
    if weighed_on > today:
        objections.append("the ticket is dated in the future")
    verdict = chain.validate(leaf, pool, trust, weighed_on, today)
    if not verdict.ok:
        objections.append("the bridge is not certified")
    return Checked(leaf.subject, number, haulier, net_kg, objections, verdict.warnings)
