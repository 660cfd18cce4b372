from dataclasses import dataclass
from datetime import datetime, timedelta

LONGEST = timedelta(days=5)


@dataclass(frozen=True)
class Tank:
    name: str
    litres: int


@dataclass(frozen=True)
class Request:
    owner: str
    start: datetime
    end: datetime
    litres: int
    livestock: bool = False
    urgent: bool = False

    def validate(self):
        if self.end <= self.start:
            raise ValueError("a booking must end after it starts")
        if self.end - self.start > LONGEST:
            raise ValueError("ask the aquarium manager for anything over five days")
        if self.litres <= 0:
            raise ValueError("say how many litres you need")


@dataclass(frozen=True)
class Booking:
    id: int
    tank: str
    request: Request
    series: int | None = None

    @property
    def minutes(self):
        return (self.request.end - self.request.start) // timedelta(minutes=1)
