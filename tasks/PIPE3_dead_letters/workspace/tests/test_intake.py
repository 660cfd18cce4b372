import pytest

from press.intake import order
from press.queue import Queue


def test_volumes_are_queued_in_reading_order(tmp_path):
    for number in range(1, 12):
        (tmp_path / f"vol{number}.brf").touch()
    order(queue := Queue(), "«job»", tmp_path)
    assert [message.id for message in queue.pending()[-2:]] == ["«job»/10", "«job»/11"]


def test_a_book_with_a_gap_is_refused(tmp_path):
    (tmp_path / "vol2.brf").touch()
    with pytest.raises(ValueError):
        order(Queue(), "«job»", tmp_path)
