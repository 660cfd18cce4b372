import pytest

from members import table


def test_a_member_of_the_second_site_signs_in(accounts):
    assert accounts.sign_in("0412", "great-uncle") == "denied"
    assert accounts.sign_in("0412", "great-aunt") == "ok"


def test_the_first_site_ignored_case(accounts):
    assert accounts.sign_in("0007", "Tithe") != "denied"


def test_a_new_password_replaces_the_old(accounts):
    accounts.set_password("0412", "«keeper» was here")
    assert accounts.sign_in("0412", "great-aunt") == "denied"
    assert accounts.sign_in("0412", "«keeper» was here") == "ok"


def test_a_short_password_is_refused(accounts):
    with pytest.raises(ValueError):
        accounts.set_password("0412", "1841")


def test_the_table_survives_the_disk(rows, tmp_path):
    table.write(tmp_path / "members.csv", rows)
    assert table.read(tmp_path / "members.csv") == rows
