from dataclasses import dataclass, field
from datetime import date, datetime


@dataclass(frozen=True)
class Camera:
    tram: int
    position: str

    def __str__(self):
        return f"{self.tram}/{self.position}"


@dataclass
class Clip:
    id: str
    camera: Camera
    start: datetime
    end: datetime
    digest: str
    incident: str | None = None
    source: str | None = None
    erasure_requested: bool = False
    viewings: list[tuple[str, date]] = field(default_factory=list)  # Paper slips are entered late.


@dataclass
class Incident:
    reference: str
    closed: date | None = None


@dataclass
class Hold:
    reference: str
    camera: Camera
    start: datetime
    end: datetime
    released: date | None = None
