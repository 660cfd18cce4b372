from dataclasses import dataclass


@dataclass(frozen=True)
class Partner:
    name: str
    hosts: list
    token: str | None = None


class Partners:
    def __init__(self, entries):
        """`entries` is the content of partners.json. No host belongs to two partners."""
        self._partners = [Partner(**entry) for entry in entries]

    def of_host(self, host):
        for partner in self._partners:
«% block match %»
            if any(host.endswith(pattern.lstrip("*.")) for pattern in partner.hosts):
«% endblock %»
                return partner
        return None
«% block helpers %»
«% endblock %»
