from dataclasses import dataclass, field
from datetime import date

from metrology.signing import FormatError, verifies


@dataclass(frozen=True)
class Certificate:
    serial: int
    subject: str
    issuer: str
    key: str
    first_day: date
    last_day: date
    regions: list
    authority: bool = False
    depth: int | None = None
    extensions: list = field(default_factory=list)  # Each has a name, a value and `critical`.
    signature: str = ""

    @classmethod
    def from_json(cls, fields):
        try:
            days = {name: date.fromisoformat(fields[name]) for name in ("first_day", "last_day")}
            return cls(**fields | days)
        except (KeyError, TypeError, ValueError) as error:
            raise FormatError(f"not a certificate: {error}") from error

    def to_json(self):
        return vars(self) | {"first_day": str(self.first_day), "last_day": str(self.last_day)}

    def is_signed_by(self, public_key):
        return verifies(public_key, "certificate", self.to_json())

    def extension(self, name):
        for extension in self.extensions:
            if extension["name"] == name:
                return extension["value"]
        return None
