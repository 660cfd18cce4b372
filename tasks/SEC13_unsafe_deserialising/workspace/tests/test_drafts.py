import pytest

from drafts import cloth, formula, yarn
from drafts.model import Draft
from drafts.shelf import Shelf

TWILL = Draft("«weaver»'s twill", 4, "[1, 2, 3, 4] * 2", [[1, 2], [2, 3], [3, 4], [1, 4]])


def test_a_twill_makes_diagonals():
    assert cloth.drawdown(TWILL)[:2] == ["##--##--", "-##--##-"]
    assert cloth.longest_floats(TWILL) == (2, 2)


def test_heddles_are_counted():
    assert TWILL.heddles() == {1: 2, 2: 2, 3: 2, 4: 2}


@pytest.mark.parametrize("ends", [[1, 2, 1, 2, 1], [3, 1, 4], [2, 2, 2]])
def test_a_condensed_threading_expands_again(ends):
    assert formula.expand(formula.condense(ends)) == ends


def test_a_saved_draft_is_on_the_shelf(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.save(TWILL)
    assert shelf.browse() == ([TWILL], {})


def test_a_stray_file_does_not_hide_the_rest(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.save(TWILL).with_name("photo.draft").write_bytes(b"\xff\xd8\xff")
    drafts, faults = shelf.browse()
    assert (drafts, list(faults)) == ([TWILL], ["photo.draft"])


def test_yarn_for_a_band():
    assert yarn.estimate(TWILL, length_cm=100, ends_per_cm=4) == yarn.Estimate(2, 14, 9)


def test_a_sett_of_nothing_is_refused():
    with pytest.raises(ValueError):
        yarn.estimate(TWILL, length_cm=100, ends_per_cm=0)


def test_an_empty_dent_takes_room_but_makes_no_cloth():
    spaced = Draft("Spaced", 2, "[1, 2, 0, 0, 1, 2]", [[1], [2]])
    assert cloth.drawdown(spaced) == ["#-#-", "-#-#"]
    assert yarn.estimate(spaced, length_cm=100, ends_per_cm=2).width_cm == 3


def test_a_gift_without_a_title_is_given_one(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.save(Draft("", 2, "[1, 2]", [[1]])).parent.rename(tmp_path / "inbox")
    [gift], _ = shelf.browse()
    assert gift.title == "Untitled gift"


def test_a_repeat_is_condensed():
    assert formula.condense([1, 2, 1, 2, 1]) == "[1, 2] * 2 + [1]"
