import json
from dataclasses import asdict, dataclass, field

CONDITIONS = ("walking", "assisted", "stretcher", "critical")  # From the least grave.
MAX_TEXT = 160


@dataclass(frozen=True)
class Entry:
    author: str
    number: int  # Counts the author's entries, from 1.
    stamp: list
    text: str
    seen: dict = field(default_factory=dict)
    re: str | None = None
    casualty: str | None = None
    condition: str | None = None

    def __post_init__(self):
        if len(self.text) > MAX_TEXT:
            raise ValueError(f"an entry has at most {MAX_TEXT} characters")
        if self.casualty is not None and self.condition not in CONDITIONS:
            raise ValueError(f"a report needs one of {', '.join(CONDITIONS)}")

    @property
    def id(self):
        return f"{self.author}:{self.number}"

    def to_frame(self):
        return json.dumps(asdict(self), separators=(",", ":"))

    @classmethod
    def from_frame(cls, frame):
        return cls(**json.loads(frame))
