from dataclasses import dataclass

from encoder import environment
from playout import config
from transmitter import profile

# In the order of the chain.
LOADERS = {"playout": config, "encoder": environment, "transmitter": profile}

KEYS = {
    "sample_rate": {
        "playout": "audio.rate_khz",
        "encoder": "SAMPLE_RATE",
        "transmitter": "input.sampleRate",
    },
    "delay": {"playout": "output.delay_s", "encoder": "BUFFER_MS", "transmitter": "input.delayMs"},
    "stereo": {"playout": "audio.stereo", "encoder": "CHANNELS", "transmitter": "carrier.mode"},
    "name": {"playout": "station.name", "encoder": "STREAM_TITLE", "transmitter": "rds.name"},
    "feeds": {"playout": "output.feeds", "encoder": "SOURCES", "transmitter": "input.feeds"},
}


@dataclass(frozen=True)
class Finding:
    setting: str
    program: str
    found: object
    wanted: object
