from datetime import date

import pytest

from members.letters import reset_letter
from members.resets import Resets

TODAY = date(2025, 3, 3)


def test_the_letter_has_a_working_code(accounts):
    resets = Resets(accounts)
    letter = reset_letter(resets, "0412", "Mrs Ash", ["1 Church Lane"], TODAY)
    assert "24 March 2025" in " ".join(letter.split())
    assert resets.redeem("0412", letter.splitlines()[-3], "hearth tax 1674", TODAY)


def test_an_address_must_fit_the_window(accounts):
    with pytest.raises(ValueError):
        reset_letter(Resets(accounts), "0412", "Mrs Ash", ["line"] * 6, TODAY)


def test_a_second_letter_voids_the_first(accounts):
    resets = Resets(accounts)
    first, _ = (reset_letter(resets, "0412", "Mrs Ash", ["Mill House"], TODAY) for _ in range(2))
    assert not resets.redeem("0412", first.splitlines()[-3], "hearth tax 1674", TODAY)
