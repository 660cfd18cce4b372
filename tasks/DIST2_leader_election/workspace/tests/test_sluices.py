from types import SimpleNamespace

from barrage.flash import Flash
from barrage.sluices import SluiceDriver, target_level

PLAN = [[0, 100], [60, 220]]


def open_gates(site, leads, basin_cm, sea_cm):
    flash = Flash()
    flash.install_plan(1, 1, PLAN)
    node = SimpleNamespace(term=1, may_command=lambda: leads)
    return [c.gate for c in SluiceDriver(node, site, flash).commands(30, basin_cm, sea_cm) if c.open]


def test_the_target_follows_the_plan():
    assert [target_level(PLAN, minute) for minute in (0, 30, 90)] == [100, 160, 220]


def test_the_middle_gates_open_first(site):
    assert open_gates(site, True, basin_cm=115, sea_cm=300) == [5, 4, 6]


def test_gates_stay_shut_when_the_sea_would_not_help(site):
    assert open_gates(site, True, basin_cm=115, sea_cm=40) == []


def test_a_follower_commands_nothing(site):
    assert open_gates(site, False, basin_cm=115, sea_cm=300) == []
