from datetime import date

from members.resets import Resets

POSTED = date(2025, 3, 3)


def test_a_code_works_once(accounts):
    resets = Resets(accounts)
    code = resets.issue("0412", POSTED).lower()
    assert resets.redeem("0412", code, "hearth tax 1674", POSTED)
    assert not resets.redeem("0412", code, "something else", POSTED)
    assert accounts.sign_in("0412", "hearth tax 1674") == "ok"


def test_a_code_runs_out(accounts):
    resets = Resets(accounts)
    code = resets.issue("0412", POSTED)
    assert not resets.redeem("0412", code, "hearth tax 1674", date(2025, 4, 1))
