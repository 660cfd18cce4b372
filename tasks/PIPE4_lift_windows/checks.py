from typing import Any

from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/day.js:play")

SIZE = 600


class Day:
    """Times are counted from a boundary of the windows, unless the lift opens off one."""

    def __init__(self, rng: SeededRandom, gates: str = "a", opens: int = 0) -> None:
        self.rng, self.zero = rng, rng.randint(50, 70) * SIZE
        self.lift = {"id": "tow", "gates": list(gates), "opensAt": self.zero - 3 * SIZE + opens}
        self.steps: list[object] = []
        self.want: list[object] = []

    def beat(self, time: int, gate: str = "a", **fields: object) -> "Day":
        event = {"gate": gate, "boot": 1, "seq": len(self.steps) + 1, "time": self.zero + time}
        self.steps.append({**event, "type": "heartbeat", **fields})
        return self

    def ride(self, time: int, gate: str = "a", fields: dict[str, Any] | None = None) -> "Day":
        passage = {"type": "passage", "pass": self.rng.token(), "staff": False}
        return self.beat(time, gate, **passage | (fields or {}))

    def emits(self, start: int, count: int, status: str = "final") -> None:
        result = {"lift": "tow", "start": self.zero + start, "count": count, "status": status}
        self.want.append({"step": len(self.steps) - 1, **result})

    def case(self) -> tuple[str, tuple[object, object], object]:
        lift = self.lift | {"windowSeconds": SIZE, "seatsPerHour": 900}
        return "what was emitted", (lift, self.steps), self.want


@goal
@batched
def only_true_repeats_are_ignored(rng: SeededRandom, p: Params) -> Cases:
    d = Day(rng)
    for boot, seq in ((1, 40), (1, 42), (1, 41), (1, 42), (2, 1), (2, 40), (2, 1), (1, 40)):
        d.ride(100 + seq, fields={"boot": boot, "seq": seq, "pass": f"{boot}x{seq}"})
    d.beat(900, boot=2, seq=41).emits(0, 5)
    yield d.case()


@goal
@batched
def windows_have_the_agreed_edges(rng: SeededRandom, p: Params) -> Cases:
    d = Day(rng, opens=200)
    for time in (599, 600, 600, 601, 610):
        d.ride(time)
    d.beat(1000)
    d.emits(*{"opens": (0, 1), "closes": (0, 3), "aligned_to_opening": (200, 5)}[p.edge])
    yield d.case()


@goal
@batched
def windows_are_done_when_the_watermark_says(rng: SeededRandom, p: Params) -> Cases:
    d = Day(rng, "abc")
    d.ride(10, "b").ride(SIZE + p.lag - 1, "b").ride(500, "a")
    for gate, rule in (("b", "fastest_gate"), ("a", "own_gate"), ("c", "slowest_gate")):
        d.beat(SIZE + p.lag, gate)
        if p.watermark == rule:
            d.emits(0, 2)
    yield d.case()


@goal
@batched
def late_passages_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    d = Day(rng)
    d.ride(30).ride(800).emits(0, 1)
    for count in (2, 3):
        d.ride(rng.randint(50, 550))
        if p.late == "revised":
            d.emits(0, count, "revised")
    d.beat(1500).emits(SIZE, 3 if p.late == "carried" else 1)
    yield d.case()


@goal
@batched
def empty_windows_are_emitted_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    d = Day(rng)
    d.beat(-1500).ride(300).ride(4 * SIZE + 300).emits(0, 1)
    for window in range({"skipped": 0, "all_zero": 3, "first_zero": 1}[p.empty]):
        d.emits((window + 1) * SIZE, 0)
    d.beat(5 * SIZE + 300).emits(4 * SIZE, 1)
    yield d.case()


@goal
@batched
def the_agreed_passages_are_counted(rng: SeededRandom, p: Params) -> Cases:
    d = Day(rng)
    for time, name in enumerate("xxxyz", 20):
        d.ride(time, fields={"pass": name, "staff": name == "z"})
    d.beat(40).beat(900).emits(0, {"passages": 5, "passes": 3, "without_staff": 4}[p.headline])
    yield d.case()


@goal
@batched
def open_windows_are_settled_at_night(rng: SeededRandom, p: Params) -> Cases:
    d = Day(rng)
    d.ride(-300).ride(300).emits(-SIZE, 1)
    d.ride(SIZE + 5).ride(590).steps.append("close")
    if p.shutdown != "withheld":
        d.emits(0, 2, p.shutdown.removeprefix("as_"))
        d.emits(SIZE, 1, p.shutdown.removeprefix("as_"))
    yield d.case()


@goal
@batched
def a_stalled_gate_is_late_only_if_nobody_waited_for_it(rng: SeededRandom, p: Params) -> Cases:
    d, waited = Day(rng, "ab"), p.watermark != "fastest_gate"
    d.ride(10, "a").ride(20, "b").ride(900, "b")
    if not waited:
        d.emits(0, 2)
    d.ride(400, "a")
    if not waited and p.late == "revised":
        d.emits(0, 3, "revised")
    d.beat(950, "a")
    if waited:
        d.emits(0, 3)
    d.beat(1190, "a").beat(1190, "b").ride(700, "a").ride(15, "b")
    if p.late == "revised":
        d.emits(0, 4, "revised")
    yield d.case()


@guard
@batched
def a_stranger_gate_is_still_refused(rng: SeededRandom, p: Params) -> Cases:
    what, arguments, _ = Day(rng).ride(5, "z").case()
    yield what, arguments, Raised("RangeError")
