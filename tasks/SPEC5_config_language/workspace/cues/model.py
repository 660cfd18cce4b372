from dataclasses import dataclass, field

CHANNELS = «channels»
DEFAULT_FADE = «default_fade».0


class CueError(Exception):
    def __init__(self, line, message):
        super().__init__(message)
        self.line = line


@dataclass
class Cue:
    number: float
    label: str = ""
    fade: float = DEFAULT_FADE
    levels: dict[int, int] = field(default_factory=dict)
