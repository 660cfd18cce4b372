"""A stand-in with the real engine's interface. Its prices are not the tariff's."""


class Engine:
    def __init__(self, rates):
        self._rates = rates

    def charge(self, stay):
        """The price in cents. Call it once for each stay, as the car leaves."""
        minutes = (stay.left - stay.entered).total_seconds() // 60
        return int(minutes * self._rates.hourly // 60)
