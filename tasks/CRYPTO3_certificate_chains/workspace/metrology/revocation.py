from dataclasses import dataclass
from datetime import date

from metrology.signing import FormatError, verifies

REASONS = ("tampered", "out_of_tolerance", "scrapped", "replaced")


@dataclass(frozen=True)
class Entry:
    serial: int
    day: date
    reason: str


@dataclass(frozen=True)
class RevocationList:
    issuer: str
    number: int
    next_due: date
    entries: list
    signature: str = ""

    @classmethod
    def from_json(cls, fields):
        try:
            entries = [
                Entry(serial, date.fromisoformat(day), reason)
                for serial, day, reason in fields["entries"]
            ]
            due = date.fromisoformat(fields["next_due"])
            return cls(**fields | {"entries": entries, "next_due": due})
        except (KeyError, TypeError, ValueError) as error:
            raise FormatError(f"not a revocation list: {error}") from error

    def to_json(self):
        entries = [[entry.serial, str(entry.day), entry.reason] for entry in self.entries]
        return vars(self) | {"entries": entries, "next_due": str(self.next_due)}

    def is_signed_by(self, public_key):
        return verifies(public_key, "list", self.to_json())
