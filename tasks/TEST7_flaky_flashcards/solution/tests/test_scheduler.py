from datetime import date, datetime, timedelta

import pytest

from cards import world
from cards.deck import Card
from cards.scheduler import queue, review

TODAY = date(2025, 5, 20)


@pytest.fixture(autouse=True)
def noon(monkeypatch):
    monkeypatch.setattr(world, "now", lambda: datetime(2025, 5, 20, 12))
    monkeypatch.setattr(world, "between", min)


def card(overdue=0, interval=1, lapses=0):
    return Card("sea", "mor", TODAY - timedelta(overdue), interval, lapses)


def test_the_day_turns_over():
    world.now = lambda: datetime(2025, 5, 20, «turnover»)
    assert queue([card()]) == [card()]
    world.now = lambda: datetime(2025, 5, 20, «turnover») - timedelta(seconds=1)
    assert queue([card()]) == []


def test_jitter_at_both_extremes():
    assert review(card(interval=10), True).interval == «{"either_way": 18, "later_only": 20, "earlier_only": 17}[jitter]»
    world.between = max
    assert review(card(interval=10), True).interval == «{"either_way": 22, "later_only": 23, "earlier_only": 20}[jitter]»


def test_a_lapse():
    assert review(card(interval=21), False).interval == «{"one_day": 1, "half": 10, "quarter": 5}[lapse]»


def test_order_of_the_queue():
    overdue, short, lapsed = card(9, 5, 1), card(2, 1, 0), card(1, 8, 4)
    assert queue([short, lapsed, overdue])[0] == «{"most_overdue": "overdue", "shortest_interval": "short", "most_lapses": "lapsed"}[queue]»


def test_a_late_review():
    assert review(card(overdue=3), True).interval == «{"ignored": 2, "full": 8, "half": 4}[late]»
