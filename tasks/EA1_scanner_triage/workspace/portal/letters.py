"""The thank-you letter, which tells the finder the bird's story."""

from datetime import date
from math import asin, atan2, cos, degrees, radians, sin, sqrt

from portal.labels import claim_code

EARTH_KM = 6371
POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
LETTER = """\
Dear {finder},

Thank you for reporting {ring}. This {species} was ringed at {site} on {ringed_on}.
You found it {days} days later, {where}.

Please quote {code} if you write to us.
"""


def journey(start, end):
    """The great-circle distance in km, and the compass point at which it sets off."""
    lat1, lat2 = radians(start["lat"]), radians(end["lat"])
    across = radians(end["lon"] - start["lon"])
    half = sin((lat2 - lat1) / 2) ** 2 + cos(lat1) * cos(lat2) * sin(across / 2) ** 2
    east = sin(across) * cos(lat2)
    north = cos(lat1) * sin(lat2) - sin(lat1) * cos(lat2) * cos(across)
    point = POINTS[round(degrees(atan2(east, north)) / 45) % 8]
    return round(2 * EARTH_KM * asin(sqrt(half))), point


def thank_you(settings, report, ringing):
    km, point = journey(ringing, report)
    elapsed = date.fromisoformat(report["found_on"]) - date.fromisoformat(ringing["ringed_on"])
    return LETTER.format(
        finder=report["finder"],
        ring=report["ring"],
        species=report["species"],
        site=ringing["site"],
        ringed_on=ringing["ringed_on"],
        days=elapsed.days,
        where=f"{km} km to the {point}" if km else "in the same place",
        code=claim_code(settings, report),
    )
