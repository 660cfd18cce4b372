import csv
from dataclasses import dataclass

ROLES = ("controller", "medic", "rigger", "searcher")


@dataclass(frozen=True)
class Party:
    name: str
    role: str
    depth: int  # Of its post, in metres.


def read_roster(text):
    """The parties by name, in the order of the file."""
    roster = {}
    for row in csv.DictReader(text.splitlines()):
        if row["role"] not in ROLES:
            raise ValueError(f"{row['name']} has the unknown role {row['role']}")
        if ":" in row["name"] or row["name"] in roster:
            raise ValueError(f"{row['name']} cannot be a party's name")
        roster[row["name"]] = Party(row["name"], row["role"], int(row["depth"]))
    return roster
