"""Warns of audio that the desk's sound card will not play as the designer heard it."""

import io
import wave

SAMPLE_RATE = 48_000
SAMPLE_BYTES = (2, 3)


def _faults(audio):
    try:
        with wave.open(io.BytesIO(audio)) as sound:
            shape = sound.getparams()
    except (wave.Error, EOFError):
        yield "is not a PCM WAV file"
        return
    if shape.framerate != SAMPLE_RATE:
        yield f"is at {shape.framerate} Hz, and will play at the wrong pitch"
    if shape.sampwidth not in SAMPLE_BYTES:
        yield f"has {shape.sampwidth * 8}-bit samples"
    if shape.nchannels > 2:
        yield f"has {shape.nchannels} channels, of which only two will be heard"


def warnings(cues):
    return [f"cue {cue.number} {fault}" for cue in cues for fault in _faults(cue.audio)]
