from datetime import date

from cards.deck import Card
from cards.progress import forecast, known_share, leeches

CARDS = [Card("sea", "mor", date(2025, 5, 1), 30), Card("of", "a", date(2025, 5, 4), 1, lapses=6)]


def test_the_backlog_falls_on_today():
    assert forecast(CARDS, date(2025, 5, 2), days=3) == [1, 0, 1]


def test_known_cards_and_leeches():
    assert (known_share(CARDS), leeches(CARDS)) == (0.5, ["of"])
