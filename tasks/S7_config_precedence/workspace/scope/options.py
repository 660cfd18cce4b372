class ConfigError(Exception):
    pass


def _switch(text):
    if text.lower() not in ("yes", "no"):
        raise ValueError("use yes or no")
    return text.lower() == "yes"


def _names(text):
    return [name.strip() for name in text.split(",") if name.strip()]


OPTIONS = {  # How to parse each, and its default.
    "observer": (str, "guest"),
    "exposure_s": (int, «exposure»),
    "cooler_c": (int, -10),
    "dither": (_switch, True),
    "filters": (_names, ["L"]),
    "max_wind_kmh": (int, 30),
    "min_altitude": (int, 25),
}


def parse(name, text, source):
    if name not in OPTIONS:
        raise ConfigError(f"{source}: there is no option {name}")
    try:
        return OPTIONS[name][0](text.strip())
    except ValueError as error:
        raise ConfigError(f"{source}: {name} = {text}: {error}") from error
