from dataclasses import dataclass
from datetime import date, timedelta

LONGEST = timedelta(days=366)


@dataclass(frozen=True)
class Waiver:
    kiosk: str
    package: str
    version: str
    advisory: str
    granted: date
    until: date
    reason: str

    @classmethod
    def from_json(cls, fields):
        days = {name: date.fromisoformat(fields[name]) for name in ("granted", "until")}
        waiver = cls(**fields | days)
        if not waiver.reason.strip():
            raise ValueError(f"the waiver of {waiver.advisory} gives no reason")
        if waiver.until - waiver.granted > LONGEST:
            raise ValueError(f"the waiver of {waiver.advisory} runs for more than a year")
        return waiver
