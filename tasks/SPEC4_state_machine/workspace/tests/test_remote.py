from box.bout import Bout
from box.formats import FORMATS
from box.remote import START_OR_HALT, Remote


def test_a_held_button_is_one_press():
    remote = Remote(bout := Bout(FORMATS["pool"]), beep=None)
    for at in (1000, 1100, 1200, 1300):
        remote.receive(START_OR_HALT, at)
    assert bout.view()["state"] == "fencing"
    remote.receive(START_OR_HALT, 5000)
    assert bout.view()["state"] == "halted"
