import math
from pathlib import Path

import pytest

from reduce.dump import CLOCK_HZ, DumpError, read_dump

SAMPLE = Path("samples/occultation.raw").read_text().splitlines()


def test_ticks_count_from_the_last_pulse():
    events = list(read_dump(SAMPLE))
    assert events[4].t == 1767304801 * 10**9 + 17 * 10**9 // CLOCK_HZ


def test_gain_saturation_and_dropped_frames():
    fluxes = [event.flux for event in read_dump(SAMPLE)]
    assert (fluxes[1], fluxes[5]) == (199, math.inf)
    assert math.isnan(fluxes[6])


def test_a_hit_needs_a_pulse_before_it():
    with pytest.raises(DumpError):
        list(read_dump(["STAR 0 7 1", "HIT 0 1 1"]))
