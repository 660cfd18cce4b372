import json


class Flash:
    """A controller's non-volatile memory. Values are JSON, and a write is durable at once."""

    def __init__(self):
        self._cells = {}

    def read(self, key, default=None):
        return json.loads(self._cells[key]) if key in self._cells else default

    def write(self, key, value):
        self._cells[key] = json.dumps(value)

    def install_plan(self, plan_term, plan_index, plan):
        self.write("position", [plan_term, plan_index])
        self.write("plan", plan)

    def position(self):
        """(plan_term, plan_index) of the installed gate plan."""
        return tuple(self.read("position", [0, 0]))
