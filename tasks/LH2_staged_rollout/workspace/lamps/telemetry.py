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
«% block receive %»
        self._latest[report.lamp_id] = report
«% endblock %»

    def latest(self, lamp_id):
        """None for a lamp that has never reported."""
        return self._latest.get(lamp_id)
