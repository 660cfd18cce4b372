«% extends "workspace/lamps/telemetry.py" %»
«% block receive %»
        known = self.latest(report.lamp_id)
        if known is None or report.at >= known.at:
            self._latest[report.lamp_id] = report
«% endblock %»
