from dataclasses import dataclass
from datetime import date


def split(pin):
    """The name and the version. A name may itself start with @."""
    name, _, version = pin.rpartition("@")
    return name, version


@dataclass(frozen=True)
class Kiosk:
    name: str
    deployed: date
    runtime: list
    tooling: list
    needs: dict

    @classmethod
    def from_json(cls, fields):
        kiosk = cls(**fields | {"deployed": date.fromisoformat(fields["deployed"])})
        wanted = [*kiosk.runtime, *kiosk.tooling, *(p for ps in kiosk.needs.values() for p in ps)]
        if missing := sorted(set(wanted) - kiosk.needs.keys()):
            raise ValueError(f"the lock of {kiosk.name} lacks {', '.join(missing)}")
        return kiosk

    def reachable(self, roots):
        """The pins that these bring in, themselves included."""
«% block reachable %»
        return {*roots, *(pin for root in roots for pin in self.needs[root])}
«% endblock %»
