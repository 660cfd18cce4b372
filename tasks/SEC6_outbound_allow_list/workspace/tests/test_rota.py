import pytest

from reader.rota import playlist, share

LONG, SHORT = ["Flood", "word " * 300], ["Fete", "It rained."]


def test_voices_alternate():
    assert share([LONG, SHORT, SHORT], ["A", "B"]) == ["A", "B", "A"]


def test_whoever_has_read_least_goes_next():
    assert share([LONG, SHORT, SHORT, SHORT], ["A", "B", "C"]) == ["A", "B", "C", "B"]


def test_one_reader_reads_everything():
    assert share([SHORT, SHORT], ["A"]) == ["A", "A"]


def test_an_edition_needs_a_reader():
    with pytest.raises(ValueError):
        share([SHORT], [])


def test_a_track_is_named_for_its_headline():
    assert playlist([SHORT], ["A"]).splitlines()[1:] == ["#EXTINF:-1,Fete, read by A", "01.mp3"]
