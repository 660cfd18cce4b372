LOWEST_ALTITUDE = «min_altitude»  # Below this the tube would meet the wall.


class Interlock(Exception):
    """The move would damage something."""


class Dome:
    def __init__(self):
        self.roof_open = False
        self.pointing = None  # Altitude and azimuth, or None when parked.
        self.heater = 0
        self.log = []

    def open_roof(self, who, params):
        self.roof_open = True
        self.log.append(f"{who} opened the roof")

    def close_roof(self, who, params):
        self.pointing = None  # The roof clears the tube only when it is parked.
        self.roof_open = False
        self.log.append(f"{who} closed the roof")

    def slew(self, who, params):
        altitude, azimuth = float(params["alt"]), float(params["az"])
        if not self.roof_open:
            raise Interlock("the roof is shut")
        if not LOWEST_ALTITUDE <= altitude <= 90:
            raise Interlock("that is behind the wall")
        self.pointing = altitude, azimuth % 360
        self.log.append(f"{who} slewed to {altitude:g}, {azimuth % 360:g}")

    def set_heater(self, who, params):
        percent = int(params["percent"])
        if not 0 <= percent <= 100:
            raise ValueError("percent is from 0 to 100")
        self.heater = percent
        self.log.append(f"{who} set the dew heater to {percent}%")
