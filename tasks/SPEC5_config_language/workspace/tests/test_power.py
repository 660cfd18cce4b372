from cues.model import Cue
from cues.power import read_rig, warnings


def test_overloads_and_empty_channels_are_reported():
    rig = read_rig(["channel,watts", "1,5000", "1,5000"])
    cues = [Cue(1, levels={1: 50}), Cue(2, levels={1: 100, 2: 10})]
    assert list(warnings(cues, rig)) == [
        "cue 2 draws 10000 W",
        "cue 2 uses channel 2, where nothing is hung",
    ]
