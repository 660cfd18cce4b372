import pytest

from loam import planning, texture, water, weather


@pytest.mark.parametrize(
    ("sand", "clay", "name"), [(90, 4, "sand"), (42, 18, "loam"), (20, 15, "silt loam"), (20, 55, "clay")]
)
def test_texture(sand, clay, name):
    assert texture.classify(sand, clay) == name


def test_a_jar_test_is_read_by_its_layers():
    assert texture.from_jar_test(30, 14, 6) == "sandy loam"


def test_available_water():
    assert water.available_water("loam", depth_cm=30) == 51


def test_a_hot_day_takes_more_than_a_mild_one():
    assert weather.evaporation(15, low_c=16, high_c=32) > weather.evaporation(15, low_c=9, high_c=17)


def test_rain_puts_off_watering():
    lettuce = planning.CROPS["lettuce"]
    assert planning.schedule(lettuce, "loam", [(4, 0)] * 4) == [(3, 16)]
    assert planning.schedule(lettuce, "loam", [(4, 0), (4, 10), (4, 0), (4, 0)]) == []


@pytest.mark.filterwarnings("ignore")
def test_old_names_still_work():
    assert texture.soil_type is texture.classify
    assert water.acre_inches(2, 3) == 6


def test_a_name_that_never_was():
    assert not hasattr(texture, "colour")
