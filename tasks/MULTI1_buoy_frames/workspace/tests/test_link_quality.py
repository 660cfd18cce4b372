from shore.frames import Reading
from shore.link_quality import heard_share


def heard(*sequences):
    return heard_share([Reading(1, 7, sequence, 9.0, 1.0) for sequence in sequences])[7]


def test_gaps_are_counted_across_the_wrap():
    assert heard(254, 255, 2) == 3 / 5


def test_a_repeat_is_no_gap():
    assert heard(4, 4, 5) == 1
