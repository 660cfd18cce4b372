from dataclasses import dataclass

from loam import water
from loam.weather import effective_rain


@dataclass(frozen=True)
class Crop:
    name: str
    root_cm: int
    thirst: float  # Against the reference grass.
    tolerance: float  # The share of the available water that may go before it suffers.


CROPS = {
    "lettuce": Crop("lettuce", 30, 1.0, 0.3),
    "potato": Crop("potato", 50, 1.15, 0.35),
    "wheat": Crop("wheat", 120, 1.15, 0.55),
}


def schedule(crop, soil, days):
    """`days` are pairs of evaporation and rain. Gives (day, mm) for each watering, from full soil."""
    allowed = crop.tolerance * water.available_water(soil, depth_cm=crop.root_cm)
    deficit, waterings = 0.0, []
    for day, (evaporation, rain) in enumerate(days):
        deficit = max(0.0, deficit + crop.thirst * evaporation - effective_rain(rain))
        if deficit >= allowed:
            waterings.append((day, round(deficit)))
            deficit = 0.0
    return waterings


def pump_hours(waterings, acres, cubic_metres_an_hour):
    total = sum(water.volume(mm, acres=acres) for _, mm in waterings)
    return round(total / cubic_metres_an_hour, 1)
