import json


class Disk:
    """What survives a restart. It stores copies, as JSON, so a change needs a `put`."""

    def __init__(self):
        self._files = {}

    def get(self, name, default=None):
        return json.loads(self._files[name]) if name in self._files else default

    def put(self, name, value):
        self._files[name] = json.dumps(value)
