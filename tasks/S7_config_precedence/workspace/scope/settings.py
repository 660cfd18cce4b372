from dataclasses import dataclass

«% block imports %»
from scope.options import OPTIONS, parse
«% endblock %»
from scope.sources import from_env, from_flags


@dataclass(frozen=True)
class Setting:
    value: object
    source: str


def resolve(files, env, flags, profile=None):
«% block resolve %»
    layers = [("env", from_env(env))]
    layers += [(name, sections.get("main", {})) for name, sections in sorted(files.items())]
    layers.append(("flag", from_flags(flags)))
    settings = {name: Setting(default, "default") for name, (_, default) in OPTIONS.items()}
    for source, texts in layers:
        for name, text in texts.items():
            settings[name] = Setting(parse(name, text, source) or settings[name].value, source)
    return settings
«% endblock %»
