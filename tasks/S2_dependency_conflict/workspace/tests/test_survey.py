import pytest

from survey.book import read_book
from survey.network import positions
from survey.output import summary


def test_a_pitch_goes_straight_down():
    book = read_book("top foot «tape»m 0 -90")
    assert positions(book)["foot"] == pytest.approx((0, 0, -«tape»))


def test_summary():
    assert summary(read_book("a b 250cm 100grad 0 ; crawl")) == "1 shots, 2.5 m"
