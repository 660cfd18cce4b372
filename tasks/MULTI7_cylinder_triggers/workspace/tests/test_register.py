import pytest

from register.app import Fill, Refused, Register
from register.database import connect


@pytest.fixture
def register():
    register = Register(connect(":memory:"))
    register.add_cylinder("F1207", "«officer»", 232)
    register.add_test("F1207", "2025-03-14", True)
    return register


def test_a_fill_is_logged_and_charged(register):
    register.fill(Fill("F1207", "2025-06-01", 210, 32))
    assert register.history("F1207")[-1] == ("2025-06-01", "filled to 210 bar with 32% oxygen")
    assert register.dues(2025) == [("«officer»", 1, «pence + 275»)]


def test_a_strange_cylinder_is_refused(register):
    with pytest.raises(Refused, match="UNKNOWN_CYLINDER"):
        register.fill(Fill("X1", "2025-06-01", 200))


def test_the_panel_cannot_log_a_strange_cylinder():
    panel = connect(":memory:")
    panel.execute("PRAGMA foreign_keys = OFF")
    with pytest.raises(panel.IntegrityError, match="UNKNOWN_CYLINDER"):
        panel.execute("INSERT INTO fill VALUES (1, 'X1', '2025-06-01', 200, 21, 'main', 0)")


def test_a_sound_rack_has_no_refusals(register):
    register.add_cylinder("F1208", "Club", 232)
    register.add_test("F1208", "2025-03-14", True)
    assert register.fill_rack([Fill(serial, "2025-06-01", 200) for serial in ("F1207", "F1208")]) == []
    assert len(register.dues(2025)) == 2


def test_a_sold_cylinder_keeps_its_history(register):
    register.add_cylinder("F1207", "Club", 232)
    assert register.history("F1207") == [("2025-03-14", "passed its test")]


def test_last_years_fills_are_not_charged_again(register):
    register.fill(Fill("F1207", "2025-12-31", 200))
    assert register.dues(2026) == []
