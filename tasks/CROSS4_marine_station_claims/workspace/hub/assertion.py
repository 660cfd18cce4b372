"""What the hub tells a service about a visitor, once it has checked the member's signature."""

from dataclasses import dataclass, field

FRIENDLY_NAMES = {
    "urn:oid:0.9.2342.19200300.100.1.3": "mail",
    "urn:oid:2.5.4.42": "givenName",
    "urn:oid:2.5.4.4": "sn",
    "urn:oid:1.3.6.1.4.1.5923.1.1.1.9": "affiliation",
    "urn:oid:1.3.6.1.4.1.5923.1.1.1.7": "entitlement",
}


class Expired(Exception):
    pass


@dataclass(frozen=True)
class Assertion:
    issuer: str
    subject: str
    attributes: dict = field(default_factory=dict)


def from_ticket(ticket, now):
    """Members number their people as they like, and some send one value where others send a list."""
    if not ticket["not_before"] <= now < ticket["not_after"]:
        raise Expired(ticket["subject"])
    attributes = {}
    for statement in ticket["statements"]:
        name = FRIENDLY_NAMES.get(statement["name"], statement["name"])
        attributes[name] = statement["value"]
    return Assertion(ticket["issuer"], ticket["subject"], attributes)
