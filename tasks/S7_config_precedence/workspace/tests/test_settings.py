import pytest

from scope.options import ConfigError
from scope.settings import Setting, resolve


def test_a_flag_beats_a_file():
    settings = resolve({"rig": {"main": {"exposure_s": "20"}}}, {}, ["exposure_s=45"])
    assert settings["exposure_s"] == Setting(45, "flag")


def test_a_misspelt_option_is_refused():
    with pytest.raises(ConfigError):
        resolve({}, {}, ["exposure=45"])
