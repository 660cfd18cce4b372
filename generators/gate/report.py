"""What the gate found."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

FORMAT_VERSION = 1
Step = Literal[
    "format",
    "size",
    "1-deterministic",
    "2-varied",
    "3-untouched",
    "4-reference",
    "5-needs-spec",
    "6-cheats",
    "own-tests",
    "blind-solve",
    "grader",
]


@dataclass(frozen=True)
class Failure:
    step: Step
    message: str


@dataclass
class Report:
    task_id: str
    seeds: list[int]
    static: bool
    failures: list[Failure] = field(default_factory=list)
    goals: list[str] = field(default_factory=list)
    guards: list[str] = field(default_factory=list)
    best_guess_score: float | None = None
    twin_score: float | None = None
    goals_by_rule: dict[str, list[str]] = field(default_factory=dict)
    """The goals that a wrong value of each rule always broke."""
    further_seeds: list[int] = field(default_factory=list)
    """Those that the gate chose itself, to run the workspace's own tests on."""
    blind_solve: Literal["none", "stored", "passed", "failed"] = "none"
    seconds: float = 0
    cached: bool = False

    @property
    def ok(self) -> bool:
        return not self.failures

    def as_json(self) -> dict[str, Any]:
        return {"format_version": FORMAT_VERSION, "ok": self.ok, **asdict(self)}
