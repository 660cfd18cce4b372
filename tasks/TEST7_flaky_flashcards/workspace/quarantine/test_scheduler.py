from datetime import date, timedelta

from cards.deck import Card
from cards.scheduler import queue, review

TODAY = date.today()


def card(front="dog", days_overdue=0, interval=8):
    return Card(front, "?", TODAY - timedelta(days_overdue), interval)


def test_a_remembered_card_comes_back_later():
    assert review(card(), True).interval >= 10


def test_two_cards_drift_apart():
    assert review(card("dog"), True).due != review(card("cat"), True).due


def test_a_forgotten_card_comes_back_soon():
    assert review(card(), False).due == TODAY


def test_tomorrows_card_is_not_asked():
    assert queue([card(days_overdue=-1)]) == []


def test_the_queue_has_an_order():
    assert [c.front for c in queue([card("dog", 3), card("cat", 1)])] == ["dog", "cat"]


def test_a_late_review_is_not_punished():
    assert review(card(days_overdue=6), True).interval >= review(card(), True).interval
