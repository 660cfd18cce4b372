from datetime import date

from cards import deck

SEA = deck.Card("sea", "mor / muir", date(2025, 5, 1), interval=4, lapses=1)


def test_a_deck_survives_saving():
    assert deck.loads(deck.dumps([SEA])) == [SEA]


def test_any_listed_answer_will_do():
    assert deck.matches(SEA, " Muir")
    assert not deck.matches(SEA, "mor / muir")
