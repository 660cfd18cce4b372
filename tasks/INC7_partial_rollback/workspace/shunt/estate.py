from copy import deepcopy
from dataclasses import dataclass

KINDS = ("config", "flag", "deploy", "migrate")


class EstateError(Exception):
    """A write was refused, and changed nothing."""


@dataclass(frozen=True)
class Build:
    build: int
    withdrawn: bool = False


class Estate:
    """The running system, over the document that the agents on each host follow."""

    def __init__(self, document):
        self.document = deepcopy(document)
        for kind in KINDS:
            self.document.setdefault("values", {}).setdefault(kind, {})

    def read(self, kind, target):
        return self.document["values"][kind].get(target)

    def write(self, kind, target, value):
        """`None` deletes a key, stops a service or reverts a migration."""
        if target in self.document.get("frozen", []):
            raise EstateError(f"{target} is frozen by the control room")
        if value is None:
            self.document["values"][kind].pop(target, None)
            return
        if kind == "deploy" and Build(value) not in self.builds(target):
            raise EstateError(f"build {value} of {target} is not available")
        self.document["values"][kind][target] = value

    def builds(self, service):
        """In no particular order. A higher number is newer."""
        return [Build(**entry) for entry in self.document.get("builds", {}).get(service, [])]

    def default(self, kind, target):
        return self.document.get("defaults", {}).get(kind, {}).get(target)

    def rows_written(self, migration):
        """Rows that use what this migration brought."""
        return self.document.get("rows_written", {}).get(migration, 0)
