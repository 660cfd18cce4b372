«% extends "workspace/scope/settings.py" %»
«% block imports %»
from scope.options import OPTIONS, ConfigError, parse
«% endblock %»
«% block resolve %»
    if profile and not any(profile in sections for sections in files.values()):
        raise ConfigError(f"no file has a profile {profile}")
    given = {name: [] for name in OPTIONS}
    for source, texts in _layers(files, env, flags, profile):
        for name, text in texts.items():
«% if limits == "site_only" %»
            if name in LIMITS and source != "site":
                continue
«% endif %»
            if name in OPTIONS and not text.strip():
                «{"unset": "pass", "default": "given[name].clear()", "error": 'raise ConfigError(f"{source}: {name} is blank")'}[blank]»
            else:
                setting = Setting(parse(name, text, source), source)
                given[name].append(setting)
    return {name: _decide(name, settings) for name, settings in given.items()}


LIMITS = {"max_wind_kmh": min, "min_altitude": max}
ORDER = ["site", «{"env_night_rig": '"rig", "night", "env"', "night_env_rig": '"rig", "env", "night"', "rig_env_night": '"night", "env", "rig"'}[order]»]


def _layers(files, env, flags, profile):
    sources = files | {"env": {"main": from_env(env)}}
«% if profile == "above_files" %»
    places = [(source, section) for section in ("main", profile) for source in ORDER]
«% elif profile == "within_file" %»
    places = [(source, section) for source in ORDER for section in ("main", profile)]
«% else %»
    places = [(s, profile if profile in sources.get(s, {}) else "main") for s in ORDER]
«% endif %»
    for source, section in places:
        yield source, sources.get(source, {}).get(section, {})
    yield "flag", from_flags(flags)


def _decide(name, settings):
    if not settings:
        return Setting(OPTIONS[name][1], "default")
«% if limits == "strictest" %»
    if name in LIMITS:
        return LIMITS[name](reversed(settings), key=lambda setting: setting.value)
«% endif %»
«% if lists != "replace" %»
    if name == "filters":
        names = [each for s in «"settings" if lists == "append" else "reversed(settings)"» for each in s.value]
        return Setting(list(dict.fromkeys(names)), settings[-1].source)
«% endif %»
    return settings[-1]
«% endblock %»
