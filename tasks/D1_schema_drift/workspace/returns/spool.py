import json
from dataclasses import dataclass, field


class SpoolError(Exception):
    """The upload is not a spool at all."""


@dataclass
class Batch:
    station: str
    app: str
    captures: list = field(default_factory=list)  # (line number, dict or None if unreadable)


def _object(line):
    try:
        value = json.loads(line)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def batches(text):
    found = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        record = _object(line)
        if record and "batch" in record:
            found.append(Batch(record["station"], record["app"]))
        elif found:
            found[-1].captures.append((number, record))
        else:
            raise SpoolError(f"line {number} comes before any header")
    return found
