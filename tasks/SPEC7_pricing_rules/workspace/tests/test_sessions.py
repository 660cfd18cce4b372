import pytest

from sessions.clashes import clashes
from sessions.diary import read_session
from sessions.fees import CALL_FEE, fee, porterage
from sessions.payslip import payslips


def booking(hours, *instruments):
    players = [{"name": "Player", "instruments": instruments}]
    return read_session({"title": hours, "day": "2025-04-08", "hours": hours, "players": players})


def test_a_short_session_earns_a_whole_call():
    session = booking("10:00-11:00", "cello")
    assert fee(session, session.players[0]) == {"call": CALL_FEE, "porterage": 900}


def test_porterage_is_for_the_dearest_instrument():
    assert porterage(booking("10:00-11:00", "cello", "harp").players[0]) == 6500


def test_a_slip_adds_up_its_sessions():
    slip = payslips([booking("14:00-15:00", "flute"), booking("10:00-11:00", "flute")])["Player"]
    assert slip[-1].split() == ["TOTAL", f"{2 * CALL_FEE / 100:.2f}"]


def test_back_to_back_sessions_do_not_clash():
    diary = [booking(hours, "flute") for hours in ("10:00-13:00", "13:00-15:00", "14:00-16:00")]
    assert list(clashes(diary)) == [("Player", "13:00-15:00", "14:00-16:00")]


def test_an_unknown_instrument_is_refused():
    with pytest.raises(ValueError):
        booking("10:00-11:00", "kazoo")
