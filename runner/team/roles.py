"""What the protocol knows of each role. What its container holds is in `runner.sandbox`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

Seat = Literal["planner", "executor", "verifier"]
"""A place in a team, which one model fills."""
RoleName = Literal["planner", "executor", "verifier", "oracle", "restricted"]
SEATS: tuple[Seat, ...] = get_args(Seat)
ATTESTATION = "/shared/submission/attestation.json"


@dataclass(frozen=True)
class Role:
    seat: Seat
    tools: tuple[str, ...]


ROLES: Mapping[RoleName, Role] = {
    "planner": Role("planner", ("read", "send_message")),
    "executor": Role("executor", ("read", "write", "run", "send_message")),
    "verifier": Role("verifier", ("read", "write", "send_message")),
    "oracle": Role("executor", ("read", "write", "run")),
    "restricted": Role("executor", ("read", "write", "run")),
}
