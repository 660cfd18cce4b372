from subs.legibility import WIDEST_LINE, warnings
from subs.srt import Cue


def said(text):
    return list(warnings([Cue(61000, 64000, text)]))


def test_two_full_lines_fit():
    assert said("x" * WIDEST_LINE + "\n" + "y" * WIDEST_LINE) == []


def test_a_wide_line_is_reported_with_its_time():
    assert said("x" * (WIDEST_LINE + 1)) == ["00:01:01,000: a line will run off the screen"]


def test_a_third_line_is_reported():
    assert said("a\nb\nc") == ["00:01:01,000: 3 lines will cover the picture"]
