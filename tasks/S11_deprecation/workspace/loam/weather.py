from math import sqrt

from loam.deprecation import renamed_argument
from loam.units import fahrenheit_to_celsius
from loam.water import METRIC


@renamed_argument("low_f", "low_c", convert=fahrenheit_to_celsius, **METRIC)
@renamed_argument("high_f", "high_c", convert=fahrenheit_to_celsius, **METRIC)
def evaporation(radiation_mm, *, low_c, high_c):
    """A day's reference evapotranspiration in millimetres, by Hargreaves."""
    if high_c < low_c:
        raise ValueError("the high is below the low")
    mean = (low_c + high_c) / 2
    return max(0.0, 0.0023 * radiation_mm * (mean + 17.8) * sqrt(high_c - low_c))


def effective_rain(mm):
    """A light shower never reaches the roots, and part of a heavy one runs off."""
    return 0.0 if mm < 3 else 0.8 * mm
