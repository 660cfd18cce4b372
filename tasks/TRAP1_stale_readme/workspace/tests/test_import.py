import struct
from functools import reduce
from operator import xor

import pytest

from tide.display import series, trend
from tide.frames import FrameError, Sample, decode
from tide.stations import load_stations
from tide.stream import split

STATIONS = load_stations()


def frame(*words, station=«station + 1»):
    size = 13 + 2 * len(words)
    body = struct.pack(f">BBBBIHh{len(words)}H", 0xA5, size, 2, station, 600, 60, -5, *words)
    return body + bytes([reduce(xor, body)])


def test_levels_are_above_chart_datum():
    decoded = decode(frame(2000, 0xFFFF), STATIONS)
    assert decoded.samples == [Sample(600, 2140), Sample(660, None)]
    assert decoded.water_c == -0.5


def test_a_damaged_frame_is_not_shown():
    damaged = frame(2000)[:-2] + b"\x00\x00"
    assert series([decode(damaged, STATIONS)]) == {}


def test_a_station_needs_a_survey():
    with pytest.raises(FrameError):
        decode(frame(2000, station=250), STATIONS)


def test_modem_chatter_is_skipped():
    assert split(b"CONNECT\r\n" + frame(1) + b"\r\n" + frame(2)) == [frame(1), frame(2)]


def test_a_small_change_is_slack_water():
    assert [trend(100, now) for now in (80, 105, 130)] == ["ebb", "slack", "flood"]
