import sys
from collections import Counter, defaultdict

from lamps.fleet import Fleet
from lamps.telemetry import Telemetry


def condition(lamp, telemetry):
    report = telemetry.latest(lamp.id)
    if report is None:
        return "unheard"
    return "healthy" if report.ok else "fault"


def by_street(fleet, telemetry):
    streets = defaultdict(Counter)
    for lamp in fleet.lamps():
        streets[lamp.street][condition(lamp, telemetry)] += 1
    return dict(sorted(streets.items()))


def table(fleet, telemetry):
    lines = [f"{'Street':<20}{'healthy':>9}{'fault':>9}{'unheard':>9}"]
    for street, counts in by_street(fleet, telemetry).items():
        cells = "".join(f"{counts[name]:>9}" for name in ("healthy", "fault", "unheard"))
        lines.append(f"{street:<20}{cells}")
    versions = Counter(lamp.version for lamp in fleet.lamps())
    lines.append("Firmware: " + ", ".join(f"{v} on {n}" for v, n in versions.items()))
    return "\n".join(lines)


if __name__ == "__main__":
    register, log = sys.argv[1:]
    print(table(Fleet.from_register(register, "«major».0"), Telemetry.from_log(log)))
