from datetime import timedelta

ONE_DAY = timedelta(days=1)


class Calendar:
    def __init__(self, closed_weekdays, holidays):
        self._closed_weekdays = set(closed_weekdays)
        self._holidays = set(holidays)

    @classmethod
    def from_settings(cls, settings):
        """`settings` is the content of settings.json. Monday is 0."""
        return cls(settings["closed_weekdays"], settings["holidays"])

    def is_open(self, day):
«% block is_open %»
        return day.weekday() not in self._closed_weekdays and day not in self._holidays
«% endblock %»

    def open_on_or_after(self, day):
        while not self.is_open(day):
            day += ONE_DAY
        return day
