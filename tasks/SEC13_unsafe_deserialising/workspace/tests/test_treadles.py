import pytest

from drafts.errors import DraftError
from drafts.model import Draft
from drafts.treadles import Treadling, chart, for_floor_loom

ROSEPATH = Draft("Rosepath", 4, "[1, 2, 3, 4, 1, 4, 3, 2]", [[1, 2], [2, 3], [1, 2], [1, 4]])


def test_equal_picks_share_a_treadle():
    assert for_floor_loom(ROSEPATH, 6) == Treadling([[1, 2], [2, 3], [1, 4]], [1, 2, 1, 3])


def test_a_sinking_shed_ties_the_other_shafts():
    assert for_floor_loom(ROSEPATH, 6, sinking_shed=True).tie_up[0] == [3, 4]


def test_a_loom_may_have_too_few_treadles():
    with pytest.raises(DraftError, match="needs 3"):
        for_floor_loom(ROSEPATH, 2)


def test_the_chart_has_shaft_one_at_the_bottom():
    assert chart(for_floor_loom(ROSEPATH, 6), 4) == [" 4 ..o", " 3 .o.", " 2 oo.", " 1 o.o"]
