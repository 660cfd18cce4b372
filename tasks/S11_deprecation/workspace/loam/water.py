from loam.deprecation import deprecated, renamed_argument
from loam.units import acres_to_hectares, inches_to_cm

METRIC = {"since": («series», 3), "until": («series + 1», 0)}
MM_PER_CM = {  # Water that roots can take, for each centimetre of soil.
    "sand": 0.6,
    "sandy loam": 1.2,
    "loam": 1.7,
    "silt loam": 2.0,
    "clay loam": 1.8,
    "clay": 1.5,
}


@renamed_argument("depth_inches", "depth_cm", convert=inches_to_cm, **METRIC)
def available_water(soil, *, depth_cm):
    """Millimetres in the root zone, between field capacity and wilting."""
    return round(MM_PER_CM[soil] * depth_cm, 1)


@renamed_argument("acres", "hectares", convert=acres_to_hectares, **METRIC)
def volume(mm, *, hectares):
    """Cubic metres to put that much on a field."""
    return round(mm * hectares * 10, 1)


@deprecated(instead="volume", **METRIC)
def acre_inches(inches, acres):
    """The same, in acre-inches."""
    return inches * acres
