from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    t: int  # Nanoseconds since 1970, UTC.
    source: int  # The star's catalogue id.
    flux: float
