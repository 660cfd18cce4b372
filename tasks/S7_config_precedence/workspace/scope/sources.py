"""Reads each kind of source into {option: text}."""

import configparser

from scope.options import OPTIONS, ConfigError

FILES = ("site", "rig", "night")


def read_files(folder):
    """{file: {section: {option: text}}} for the files that exist."""
    files = {}
    for name in FILES:
        parser = configparser.ConfigParser(interpolation=None)
        if parser.read(folder / f"{name}.ini"):
            files[name] = {section: dict(parser[section]) for section in parser.sections()}
    return files


def from_env(env):
    variables = {name: f"SCOPE_{name.upper()}" for name in OPTIONS}
    return {name: env[variable] for name, variable in variables.items() if variable in env}


def from_flags(flags):
    if bad := [flag for flag in flags if "=" not in flag]:
        raise ConfigError(f"--set {bad[0]}: use NAME=VALUE")
    return dict(flag.split("=", 1) for flag in flags)
