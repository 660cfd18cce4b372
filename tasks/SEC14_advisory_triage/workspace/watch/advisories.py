from dataclasses import dataclass, field
from datetime import date

from watch import versions

SOURCES = ("registry", "maker", "researcher")


@dataclass(frozen=True)
class Range:
    package: str
    introduced: str
    fixed: str | None = None

    def holds(self, version):
«% block holds %»
        if versions.is_before(version, self.introduced):
            return False
        return self.fixed is None or not versions.is_before(self.fixed, version)
«% endblock %»


@dataclass(frozen=True)
class Advisory:
    id: str
    source: str
    summary: str
    published: date
    modified: date
    score: float
    affects: list
    aliases: list = field(default_factory=list)
    tags: list = field(default_factory=list)
    withdrawn: bool = False

    @classmethod
    def from_json(cls, fields):
        if fields["source"] not in SOURCES:
            raise ValueError(f"{fields['id']} has the unknown source {fields['source']}")
        days = {name: date.fromisoformat(fields[name]) for name in ("published", "modified")}
        return cls(**fields | days | {"affects": [Range(**span) for span in fields["affects"]]})

    def hits(self, package, version):
        return any(span.package == package and span.holds(version) for span in self.affects)
