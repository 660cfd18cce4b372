import hashlib
import io
import re
import wave
from dataclasses import dataclass
from datetime import date

from vault.types import Missing

LEAST_SAMPLE_RATE = 44100


class Rejected(Exception):
    """The message goes back to the interviewer."""


@dataclass(frozen=True)
class Deposit:
    speaker: str
    recorded: date
    audio: bytes
    closed_until: date | None = None


def slug(text):
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")


def seconds_of(audio):
    try:
        with wave.open(io.BytesIO(audio)) as sound:
            rate, frames = sound.getframerate(), sound.getnframes()
    except (wave.Error, EOFError) as error:
        raise Rejected("this is not a WAV file") from error
    if rate < LEAST_SAMPLE_RATE:
        raise Rejected(f"{rate} Hz is below archive quality")
    return frames // rate


def accession(store, deposit):
    """Stores the recording, and returns its name."""
    if not slug(deposit.speaker):
        raise Rejected("the speaker has no name")
    shelf = "closed" if deposit.closed_until else "open"
    name = f"{shelf}/{slug(deposit.speaker)}-{deposit.recorded}.wav"
    tags = {
        "speaker": deposit.speaker,
        "seconds": str(seconds_of(deposit.audio)),
        "sha256": hashlib.sha256(deposit.audio).hexdigest(),
    }
    if deposit.closed_until:
        tags["closed-until"] = deposit.closed_until.isoformat()
    try:
        store.get(name)
    except Missing:
        store.put(name, deposit.audio, tags)
        return name
    raise Rejected(f"we have {name} already")
