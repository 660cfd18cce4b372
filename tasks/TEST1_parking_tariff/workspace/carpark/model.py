from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Rates:
    """In cents."""

    hourly: int
    cap: int


@dataclass(frozen=True)
class Stay:
    plate: str
    entered: datetime
    left: datetime
    voucher: int = 0
    permit: bool = False


CURRENT_RATES = Rates(hourly=«hourly», cap=«cap»)
