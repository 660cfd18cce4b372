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
«% block run %»
        for wave in plan_waves(self._fleet.lamps(), self._version, self._percents):
            for lamp_id in wave:
                self._fleet.flash(lamp_id, self._version, now)
        self.state = "done"

    def review(self, now):
        return self.state
«% endblock %»
