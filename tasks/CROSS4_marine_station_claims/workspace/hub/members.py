from dataclasses import dataclass


@dataclass(frozen=True)
class Member:
    name: str
    domain: str


# By issuer.
MEMBERS = {
    "https://idp.«home»/": Member("University of «home[:-5]|title»", "«home»"),
    "https://login.«partner»/saml": Member("«partner[:-5]|title» Institute", "«partner»"),
}
