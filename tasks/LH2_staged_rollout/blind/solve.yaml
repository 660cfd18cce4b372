format_version: 1
label: model-labelled
seed: 2
rules:
  wave_size: nearest
  order: by_id
  crossings: own_wave
  silent: hold
  scope: this_wave
  target: previous
executable: []
patch:
  lamps/rollout.py: |
    from lamps.waves import plan_waves


    class RolloutError(Exception):
        pass


    class Rollout:
        """The scheduler calls `start` once, and then `review` every morning."""

        def __init__(self, fleet, telemetry, version, percents):
            if not percents or percents[-1] != 100 or sorted(set(percents)) != list(percents):
                raise RolloutError(f"percents must rise and end at 100, not {percents}")
            self._fleet = fleet
            self._telemetry = telemetry
            self._version = version
            self._percents = percents
            self.state = "new"

        def start(self, now):
            if self.state != "new":
                raise RolloutError("this rollout has already started")
            self._before = {lamp.id: lamp.version for lamp in self._fleet.lamps()}
            self._waves = plan_waves(self._fleet.lamps(), self._version, self._percents)
            self._advance(now)

        def _advance(self, now):
            if not self._waves:
                self.state = "done"
                return
            self._wave, self._flashed_at, self.state = self._waves.pop(0), now, "running"
            for lamp_id in self._wave:
                self._fleet.flash(lamp_id, self._version, now)

        def review(self, now):
            if self.state != "running":
                return self.state
            reports = [self._telemetry.latest(lamp_id) for lamp_id in self._wave]
            if any(report is None or report.at <= self._flashed_at for report in reports):
                return self.state
            if 2 * sum(not report.ok for report in reports) > len(reports):
                for lamp_id in reversed(self._wave):
                    self._fleet.flash(lamp_id, self._before[lamp_id], now)
                self.state = "rolled_back"
            else:
                self._advance(now)
            return self.state
  lamps/telemetry.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Report:
        at: int  # When the lamp made it.
        lamp_id: str
        status: str

        @property
        def ok(self):
            return self.status == "ok"


    class Telemetry:
        def __init__(self):
            self._latest = {}

        @classmethod
        def from_log(cls, path):
            telemetry = cls()
            with open(path) as file:
                for line in filter(str.strip, file):
                    at, lamp_id, status = line.split()
                    telemetry.receive(Report(int(at), lamp_id, status))
            return telemetry

        def receive(self, report):
            known = self.latest(report.lamp_id)
            if known is None or report.at >= known.at:
                self._latest[report.lamp_id] = report

        def latest(self, lamp_id):
            """None for a lamp that has never reported."""
            return self._latest.get(lamp_id)
  lamps/waves.py: |
    def plan_waves(lamps, version, percents):
        """The ids of the lamps to flash, wave by wave."""
        todo = sorted((lamp for lamp in lamps if lamp.version != version), key=lambda lamp: lamp.id)
        ordinary = [lamp.id for lamp in todo if not lamp.crossing]
        ends = [int((len(ordinary) * percent + 50) // 100) for percent in percents]
        waves = [ordinary[start:end] for start, end in zip([0, *ends], ends)]
        waves.append([lamp.id for lamp in todo if lamp.crossing])
        return [wave for wave in waves if wave]
