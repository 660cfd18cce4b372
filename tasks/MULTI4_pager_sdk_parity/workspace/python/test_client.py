import pytest

from pager import BELT, Client, EmptyMessage


class Modem:
    def __init__(self, unreachable=None):
        self.frames = []
        self.unreachable = unreachable

    def transmit(self, frame):
        if frame.startswith(f"{self.unreachable}|"):
            raise OSError("no satellite in view")
        self.frames.append(frame)


def test_one_missed_pager_does_not_stop_a_call_out():
    modem = Modem(unreachable=12)
    assert Client(modem, BELT).call_out([11, 12, 13], "Muster at base") == [12]
    assert [frame.split("|")[0] for frame in modem.frames] == ["11", "13"]


def test_an_empty_message_is_refused():
    with pytest.raises(EmptyMessage):
        Client(Modem(), BELT).send(11, "")
