from datetime import date

import pytest

from lending.desk import Desk, DeskError
from lending.ledger import Ledger
from lending.opening import Calendar
from lending.records import Member, Tool

TODAY = date(2025, 3, 7)


@pytest.fixture
def desk():
    calendar = Calendar.from_settings({"closed_weekdays": «closed_weekdays», "holidays": []})
    drill = Tool("drill", value=9000, deposit=2000, daily_fee=150)
    return Desk(calendar, Ledger(), [drill], [Member("«member|lower»"), Member("guest")])


def test_a_tool_is_lent_to_one_member_at_a_time(desk):
    desk.check_out("drill", "«member|lower»", TODAY)
    with pytest.raises(DeskError):
        desk.check_out("drill", "guest", TODAY)


def test_a_return_on_time_is_free(desk):
    due = desk.check_out("drill", "«member|lower»", TODAY)
    assert desk.check_in("drill", due).fee == 0
