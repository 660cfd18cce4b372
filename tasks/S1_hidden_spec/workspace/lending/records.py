from dataclasses import dataclass, field
from datetime import date


@dataclass(frozen=True)
class Tool:
    id: str
    value: int
    deposit: int
    daily_fee: int


@dataclass(frozen=True)
class Member:
    id: str
    supporter: bool = False


@dataclass
class Loan:
    tool_id: str
    member_id: str
    due: date  # As printed on the first slip. Each renewal prints a new one.
    renewed_to: list[date] = field(default_factory=list)
    returned: date | None = None


@dataclass(frozen=True)
class Receipt:
    tool_id: str
    fee: int = 0
    set_aside_for: str | None = None
