from dataclasses import dataclass


@dataclass(frozen=True)
class Member:
    name: str
    bank: str
    priority: int
    gates: tuple
    standby: bool = False


@dataclass(frozen=True)
class Site:
    members: tuple
    timeout: int
    step: int
    heartbeat: int

    @classmethod
    def from_json(cls, document):
        members = tuple(
            Member(**entry | {"gates": tuple(entry["gates"])}) for entry in document["members"]
        )
        _require_distinct("name", [member.name for member in members])
        _require_distinct("priority", [member.priority for member in members])
        _require_distinct("gate", [gate for member in members for gate in member.gates])
        if document["heartbeat"] >= document["timeout"]:
            raise ValueError("heartbeats must come more often than the timeout")
        return cls(members, document["timeout"], document["step"], document["heartbeat"])

    @property
    def names(self):
        return [member.name for member in self.members]

    @property
    def gates(self):
        return sorted(gate for member in self.members for gate in member.gates)

    def member(self, name):
        return self.members[self.names.index(name)]


def _require_distinct(what, values):
    for value in values:
        if values.count(value) > 1:
            raise ValueError(f"the {what} {value} appears twice in the site file")
