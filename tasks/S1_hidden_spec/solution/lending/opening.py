«% extends "workspace/lending/opening.py" %»
«% block is_open %»
        return day.weekday() not in self._closed_weekdays and day.isoformat() not in self._holidays
«% endblock %»
