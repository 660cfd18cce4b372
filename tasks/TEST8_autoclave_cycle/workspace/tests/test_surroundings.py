from datetime import date

import pytest

from autoclave.board import events
from autoclave.labels import NotSterile, pack_label
from autoclave.machine import Load
from autoclave.outputs import changes
from autoclave.signals import Elapsed, PowerRestored, Reading, Start, State


def test_a_power_cut_adds_no_time():
    lines = ["5 GREEN", "9 TEMP 1349", "900 MAINS"]
    assert list(events(lines)) == [Start(), Elapsed(4), Reading(134), PowerRestored()]


def test_the_heater_is_off_before_the_vent_opens():
    assert changes(State.HOLDING, State.VENTING)[0] == ("heater", False)


def test_only_a_sterile_load_gets_labels():
    day = date(2025, 3, 4)
    assert pack_label(Load(7, sterile=True), "wrap", day, "AB")[2] == "Use by 03 Apr 2025"
    with pytest.raises(NotSterile):
        pack_label(Load(8), "wrap", day, "AB")
