from pathlib import Path

import pytest

from cues.model import Cue, CueError
from cues.playback import Playback
from cues.reader import read_show
from cues.sheet import moves


def test_the_matinee_loads():
    cues = read_show(Path("shows/matinee.cues").read_text())
    assert [cue.number for cue in cues] == [1, 2, 2.5, 3]
    assert cues[0] == Cue(1, "House to half", 5, {1: 50, 2: 50})


@pytest.mark.parametrize("line", ["1 @ 101", "0 @ 5", "1 50", 'cue 2 "open', "cue 1"])
def test_faults_name_their_line(line):
    with pytest.raises(CueError) as caught:
        read_show(f"cue 1\n\n{line}")
    assert caught.value.line == 3


def test_a_fade_is_half_done_at_half_time():
    playback = Playback(read_show("cue 1 fade 4\n2 @ 80"))
    playback.go(now=10)
    assert playback.frame(now=12)[:3] == bytes([0, 0, 102])


def test_moves():
    assert moves({1: 50, 2: 50}, {2: 70, 3: 10}) == ([2, 3], [1])
