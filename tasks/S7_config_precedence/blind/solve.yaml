format_version: 1
label: model-labelled
seed: 0
rules:
  order: rig_env_night
  lists: prepend
  blank: error
  limits: site_only
  profile: replaces_file
executable: []
patch:
  scope/settings.py: |
    from dataclasses import dataclass

    from scope.options import OPTIONS, ConfigError, parse
    from scope.sources import from_env, from_flags


    @dataclass(frozen=True)
    class Setting:
        value: object
        source: str


    def resolve(files, env, flags, profile=None):
        if profile is not None and not any(profile in sections for sections in files.values()):
            raise ConfigError(f"no file has the profile {profile}")
        layers = {name: sections.get(profile, sections.get("main", {})) for name, sections in files.items()}
        layers |= {"env": from_env(env), "flag": from_flags(flags)}
        settings = {name: Setting(default, "default") for name, (_, default) in OPTIONS.items()}
        filters = []
        for source in ("site", "night", "env", "rig", "flag"):
            for name, text in layers.get(source, {}).items():
                if name in ("max_wind_kmh", "min_altitude") and source != "site":
                    continue
                if not text.strip():
                    raise ConfigError(f"{source}: {name} is blank")
                value = parse(name, text, source)
                if name == "filters":
                    value = filters = list(dict.fromkeys(value + filters))
                settings[name] = Setting(value, source)
        return settings
