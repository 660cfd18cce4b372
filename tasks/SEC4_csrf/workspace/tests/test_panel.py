import pytest

from panel.app import Panel
from panel.dome import Dome
from panel.messages import Request
from panel.sessions import Sessions

SCRIPT = {"authorization": "Bearer test-key"}


@pytest.fixture
def panel():
    return Panel(Dome(), Sessions(), {"test-key": "meteor-watch"})


def test_a_script_opens_and_slews(panel):
    assert panel.handle(Request("POST", "/roof/open", SCRIPT)).status == 200
    assert panel.handle(Request("POST", "/mount/slew", SCRIPT, "alt=60&az=370")).status == 200


def test_no_slew_under_a_shut_roof(panel):
    assert panel.handle(Request("POST", "/mount/slew", SCRIPT, "alt=60&az=10")).status == 409


def test_a_visitor_must_sign_in(panel):
    assert panel.handle(Request("GET", "/")).status == 401


def test_a_member_sees_the_forms():
    sessions = Sessions()
    cookie = {"cookie": f"sid={sessions.start('«warden»')}"}
    assert Panel(Dome(), sessions, {}).handle(Request("GET", "/", cookie)).text.count("<form") == 4
