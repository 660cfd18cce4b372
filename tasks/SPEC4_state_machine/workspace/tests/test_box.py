from box.bout import Bout
from box.detector import LOCKOUT_MS
from box.display import clock_face, lines
from box.formats import FORMATS
from box.replay import events


def test_a_touch_scores_and_stops_the_clock():
    bout = Bout(FORMATS["pool"])
    bout.handle("start", 1000)
    bout.handle("touch", 6000, "right")
    bout.handle("tick", 9000)
    assert lines(bout.view())[0].split() == ["0", "2:55", "1"]


def test_two_contacts_within_the_lockout_are_a_double():
    log = f"100 contact left\n{100 + LOCKOUT_MS} contact right\n900 tick"
    assert list(events(log)) == [("touch", 100, "both"), ("tick", 900)]


def test_a_contact_is_a_touch_once_the_lockout_is_over():
    assert list(events("100 contact left\n900 tick"))[0] == ("touch", 100, "left")


def test_the_last_seconds_show_tenths():
    assert [clock_face(ms) for ms in (61_000, 10_000, 9_950)] == ["1:01", "0:10", "9.9"]
