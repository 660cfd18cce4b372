from types import SimpleNamespace as Fake

from frost.controller import Controller
from frost.devices import DeviceError


class Night:
    def __init__(self, probes=1):
        self.commands, self.pages = [], []
        self.controller = Controller(
            [Fake(celsius=lambda n=n: self.reading(n)) for n in range(probes)],
            Fake(kmh=lambda: self.wind),
            Fake(start=lambda: self.commands.append(True), stop=lambda: self.commands.append(False)),
            Fake(page=self.pages.append),
            Fake(now=lambda: self.seconds),
        )

    def reading(self, n):
        if not self.air:
            raise DeviceError
        return self.air[n]

    def runs(self, *air, wind=0, at=0):
        self.air, self.wind, self.seconds = air, wind, at
        self.controller.tick()
        return self.commands[-1:] == [True]


def test_probes_are_combined():
    assert Night(3).runs(-1, 4, 4) == «combine == "coldest"»
    assert Night(3).runs(-1, 0, 9) == «combine != "mean"»


def test_stopping_temperature():
    night = Night()
    assert [night.runs(air) for air in (0.5, «(stop_at - 0.1)|round(1)», «stop_at»)] == [True, True, False]


def test_rest():
    night = Night()
    night.runs(0)
    night.runs(9)
    assert [night.runs(0, at=at) for at in («rest_minutes * 60 - 1», «rest_minutes * 60»)] == [False, True]


def test_wind():
    assert not Night().runs(0, wind=«gale»)
    night = Night()
    assert night.runs(0, wind=«gale - 1»)
    assert [night.runs(0, wind=«gale») for _ in range(2)] == [«wind != "stop_at_once"», «wind == "no_start_only"»]


def test_no_probe_answers():
    assert Night().runs() == «blind == "run"»
    night = Night()
    night.runs(0)
    assert night.runs() == «blind != "stop"»


def test_one_page_for_each_outage():
    night = Night()
    for air in ([], [], [9], []):
        night.runs(*air)
    assert len(night.pages) == 2


def test_a_running_fan_is_not_started_again():
    night = Night()
    night.runs(0)
    night.runs(0)
    assert night.commands == [True]
