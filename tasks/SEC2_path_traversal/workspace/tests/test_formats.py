import io
import wave

from playback.cues import Cue
from playback.formats import warnings


def cue(rate):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as sound:
        sound.setparams((2, 2, rate, 0, "NONE", ""))
        sound.writeframes(bytes(8))
    return Cue("7", buffer.getvalue(), "main", follows=False)


def test_the_house_format_is_fine():
    assert warnings([cue(48_000)]) == []


def test_a_cd_rip_is_reported():
    assert warnings([cue(44_100)]) == ["cue 7 is at 44100 Hz, and will play at the wrong pitch"]
