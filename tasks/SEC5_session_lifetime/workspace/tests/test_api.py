import pytest

from pollbook.api import Api
from pollbook.sessions import Sessions
from pollbook.staff import Staff


def test_undoing_a_mark_takes_elevation():
    staff = Staff(rounds=1)
    staff.appoint("«officer»", "ballot-box", presiding=True)
    sessions = Sessions(staff, clock=lambda: 7 * 3600)
    api = Api(sessions, {101: "A. Voter"})
    token = sessions.sign_in("«officer»", "ballot-box", "«station»-A")
    api.mark(token, "«station»-A", 101)
    with pytest.raises(PermissionError):
        api.unmark(token, "«station»-A", 101)
    token = sessions.elevate(token, "«station»-A", "ballot-box")
    api.unmark(token, "«station»-A", 101)
    assert api.sync(token, "«station»-A") == []
