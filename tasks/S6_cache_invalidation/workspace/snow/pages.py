from dataclasses import asdict
from statistics import median

from snow.runs import GRADES

RUN_TTL, ZONE_TTL, RESORT_TTL = 900, 600, 300
RESORT_KEY = "resort"


def run_key(run_id):
    return f"run:{run_id}"


def zone_key(zone):
    return f"zone:{zone}"


class Pages:
    """Each page is plain data, or None if there is no such thing."""

    def __init__(self, runs, cache, zones):
        self._runs = runs
        self._cache = cache
        self._zones = zones

    def run(self, run_id):
        return self._cache.get(run_key(run_id), RUN_TTL, lambda: self._build_run(run_id))

    def zone(self, zone):
        return self._cache.get(zone_key(zone), ZONE_TTL, lambda: self._build_zone(zone))

    def resort(self):
        return self._cache.get(RESORT_KEY, RESORT_TTL, self._build_resort)

    def _build_run(self, run_id):
        run = self._runs.find(run_id)
        return run and asdict(run)

    def _build_zone(self, zone):
        runs = [self.run(run_id) for run_id in self._runs.ids_in(zone)]
        if not runs:
            return None
        open_runs = [run for run in runs if run["status"] == "open"]
        return {
            "zone": zone,
            "runs": runs,
            "open": len(open_runs),
            "open_km": round(sum(run["km"] for run in open_runs), 1),
            "easiest": min((run["grade"] for run in open_runs), key=GRADES.index, default=None),
            "depth_cm": round(median(run["depth_cm"] for run in runs)),
        }

    def _build_resort(self):
        zones = [page for page in map(self.zone, self._zones) if page]
        return {
            "zones": zones,
            "open": sum(zone["open"] for zone in zones),
            "total": sum(len(zone["runs"]) for zone in zones),
        }
