from dataclasses import dataclass
from datetime import date

KINDS = ("whole", "platelets")


@dataclass(frozen=True)
class Donation:
    day: date
    kind: str = "whole"

    def __post_init__(self):
        if self.kind not in KINDS:
            raise ValueError(f"unknown kind of donation: {self.kind}")


@dataclass(frozen=True)
class Donor:
    number: str
    born: date
    donations: tuple[Donation, ...] = ()
    tattoos: tuple[date, ...] = ()
