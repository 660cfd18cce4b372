from dataclasses import dataclass, field
from datetime import date


@dataclass(frozen=True)
class Line:
    what: str
    amount: str  # As on the receipt, such as "12.40".
    currency: str = "GBP"
    receipt: bool = True
    shared_with: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Claim:
    claimant: str
    filed: date
    lines: list[Line]
    callout: int | None = None


@dataclass(frozen=True)
class Member:
    name: str
    leader: str | None = None
    limit: int = 0
    deputy: str | None = None
    away: list[list[str]] = field(default_factory=list)

    def is_away(self, day):
        return any(first <= day.isoformat() <= last for first, last in self.away)


@dataclass(frozen=True)
class Team:
    treasurer: str
    members: dict[str, Member]

    @classmethod
    def from_json(cls, data):
        return cls(data["treasurer"], {entry["name"]: Member(**entry) for entry in data["members"]})
