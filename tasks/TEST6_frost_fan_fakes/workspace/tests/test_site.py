from frost import site
from frost.report import Season, season


def test_the_settings_name_three_probes():
    assert len(site.load("site.json").probes) == 3


def test_a_season_is_added_up():
    log = ["0,stop", "100,start", "130,start", "7300,stop", "9000,start"]
    assert season(log) == Season(runs=1, hours=2.0, litres=42)
