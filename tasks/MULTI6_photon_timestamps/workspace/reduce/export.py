import json
«% block export %»
from dataclasses import asdict


def dumps(name, events):
    """The run file's text. `events` is any iterable of `Event`."""
    return json.dumps({"format": 1, "run": name, "events": [asdict(event) for event in events]})
«% endblock %»
