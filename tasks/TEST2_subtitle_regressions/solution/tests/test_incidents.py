«% if blank == "refuse" %»
import pytest

«% endif %»
from subs.retime import retime
from subs.srt import Cue


def test_spaces_are_blank():
«% if blank == "refuse" %»
    with pytest.raises(ValueError):
        retime([Cue(0, 2000, "  ")], 0)
«% else %»
    assert retime([Cue(0, 2000, "  ")], 0) == [«'Cue(0, 2000, "...")' if blank == "placeholder" else ""»]
«% endif %»


def test_cue_across_the_first_frame():
    assert retime([Cue(0, 4000, "a")], -2000) == [«{"clip": 'Cue(0, 2000, "a")', "drop": "", "slide": 'Cue(0, 4000, "a")'}[opening]»]


def test_times_land_on_frames():
    assert retime([Cue(0, 2000, "a")], 30) == [Cue(«{"nearest": "40, 2040", "outward": "0, 2040", "inward": "40, 2000"}[snap]», "a")]


def test_cue_one_frame_too_short():
    shown = retime([Cue(4000, «3960 + shortest», "a")], 0)
    assert shown == [«{"hold_longer": 'Cue(4000, %d, "a")' % (4000 + shortest), "show_sooner": 'Cue(3960, %d, "a")' % (3960 + shortest), "drop": ""}[flash]»]


def test_overlap_of_one_frame():
    shown = retime([Cue(0, 2040, "a"), Cue(2000, 4000, "b")], 0)
    assert shown == [«{
      "trim_earlier": 'Cue(0, 2000, "a"), Cue(2000, 4000, "b")',
      "delay_later": 'Cue(0, 2040, "a"), Cue(2040, 4000, "b")',
      "merge": 'Cue(0, 4000, "a\\nb")'}[overlap]»]
