"""Lime and compost."""

from loam.deprecation import deprecated, renamed_argument
from loam.units import acres_to_hectares, inches_to_cm
from loam.water import METRIC

TONNES_PER_PH = {  # Ground limestone for a hectare, to raise the top 20 cm by one unit.
    "sand": 4,
    "sandy loam": 6,
    "loam": 7,
    "silt loam": 7,
    "clay loam": 8,
    "clay": 9,
}
MOST_IN_A_SEASON = 7.5


@renamed_argument("acres", "hectares", convert=acres_to_hectares, **METRIC)
def lime(soil, ph, target_ph, *, hectares):
    """Tonnes to spread in each of the coming seasons."""
    rate = max(0, target_ph - ph) * TONNES_PER_PH[soil]
    seasons = []
    while rate > 0:
        seasons.append(round(min(rate, MOST_IN_A_SEASON) * hectares, 1))
        rate -= MOST_IN_A_SEASON
    return seasons


@renamed_argument("layer_inches", "layer_cm", convert=inches_to_cm, **METRIC)
def compost(square_metres, *, layer_cm):
    """Cubic metres for a mulch."""
    return round(square_metres * layer_cm / 100, 2)


@deprecated(instead="compost", **METRIC)
def mulch_bags(square_metres, inches):
    """Fifty-litre bags."""
    return round(compost(square_metres, layer_inches=inches) * 20)
