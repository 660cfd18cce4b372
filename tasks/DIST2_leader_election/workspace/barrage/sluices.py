"""What the leader does: hold the basin near the level that the gate plan asks for."""

from dataclasses import dataclass

DEAD_BAND_CM = 5
CM_PER_GATE = 20
MAX_HEAD_CM = 350  # The gates jam if they are moved against more.


@dataclass(frozen=True)
class Command:
    gate: int
    open: bool
    term: int


def target_level(plan, minute):
    """A plan is a rising list of [minute, basin level in cm], joined by straight lines."""
    if minute <= plan[0][0]:
        return plan[0][1]
    for (start, low), (end, high) in zip(plan, plan[1:]):
        if minute <= end:
            return low + (high - low) * (minute - start) / (end - start)
    return plan[-1][1]


def gates_wanted(target_cm, basin_cm, sea_cm):
    error = target_cm - basin_cm
    sea_helps = (sea_cm - basin_cm) * error > 0
    if abs(error) <= DEAD_BAND_CM or not sea_helps:
        return 0
    return 1 + int(abs(error) // CM_PER_GATE)


class SluiceDriver:
    def __init__(self, node, site, flash):
        self._node = node
        self._flash = flash
        # From the middle outwards, to keep the current off the banks.
        middle = sum(site.gates) / len(site.gates)
        self._order = sorted(site.gates, key=lambda gate: abs(gate - middle))

    def commands(self, minute, basin_cm, sea_cm):
        plan = self._flash.read("plan")
        if not plan or not self._node.may_command() or abs(sea_cm - basin_cm) > MAX_HEAD_CM:
            return []
        wanted = gates_wanted(target_level(plan, minute), basin_cm, sea_cm)
        return [Command(gate, n < wanted, self._node.term) for n, gate in enumerate(self._order)]
