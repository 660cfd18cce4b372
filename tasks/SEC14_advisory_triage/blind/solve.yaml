format_version: 1
label: model-labelled
seed: 2
rules:
  candidates: before_release
  naming: maker
  score: latest
  tooling: one_lower
  upgrade: nearest_clean
  waivers: until_modified
  clock: from_deployed
executable: []
patch:
  watch/advisories.py: |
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
            if versions.is_before(version, self.introduced):
                return False
            return self.fixed is None or versions.is_before(version, self.fixed)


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
  watch/kiosks.py: |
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
            found, pending = set(), list(roots)
            while pending:
                if (pin := pending.pop()) not in found:
                    found.add(pin)
                    pending += self.needs[pin]
            return found
  watch/triage.py: |
    from dataclasses import dataclass
    from datetime import date, timedelta

    from watch import severity, versions
    from watch.kiosks import split


    @dataclass(frozen=True)
    class Finding:
        id: str
        package: str
        version: str
        severity: str
        upgrade: str | None
        due: date


    def _flaws(advisories):
        flaws = []
        for a in advisories:
            linked = [f for f in flaws if any(a.id in b.aliases or b.id in a.aliases for b in f)]
            flaws = [f for f in flaws if f not in linked] + [sum(linked, [a])]
        return flaws


    def _hit(advisories, package, version):
        return any(a.hits(package, version) for a in advisories)


    def triage(kiosk, advisories, releases, waivers, today):
        """`releases` is the content of releases.json."""
        live = [a for a in advisories if not a.withdrawn]
        running, findings = kiosk.reachable(kiosk.runtime), []
        for flaw in _flaws(live):
            name = min(flaw, key=lambda a: (a.source != "maker", a.id)).id
            modified, score = max((a.modified, a.score) for a in flaw)
            start = max(kiosk.deployed, min(a.published for a in flaw))
            for pin in running | kiosk.reachable(kiosk.tooling):
                package, version = split(pin)
                if not _hit(flaw, package, version) or any(
                    w.kiosk in ("*", kiosk.name) and w.package == package and w.advisory in [a.id for a in flaw]
                    and today <= w.until and modified <= w.granted
                    for w in waivers
                ):
                    continue
                level = max(0, severity.BANDS.index(severity.band(score)) - (pin not in running))
                offered = [r["version"] for r in releases.get(package, []) if not r.get("yanked")]
                upgrade = min(
                    (v for v in offered if "-rc" not in v and versions.is_before(version, v) and not _hit(flaw, package, v)),
                    key=lambda v: (_hit(live, package, v), versions.order(v)),
                    default=None,
                )
                due = start + timedelta((90, 30, 10, 2)[level])
                findings.append(Finding(name, package, version, severity.BANDS[level], upgrade, due))
        return sorted(findings, key=lambda f: (f.due, f.id, f.package, versions.order(f.version)))
  watch/versions.py: |
    import re
    from typing import NamedTuple

    PATTERN = re.compile(r"(\d+)\.(\d+)\.(\d+)(?:-rc(\d+))?")


    class Version(NamedTuple):
        release: tuple
        candidate: str | None


    def parse(text):
        match = PATTERN.fullmatch(text)
        if not match:
            raise ValueError(f"{text!r} is not a version such as 1.4.0 or 2.0.0-rc1")
        return Version(tuple(map(int, match.groups()[:3])), match[4])


    def order(text):
        release, candidate = parse(text)
        return release, candidate is None, int(candidate or 0)


    def is_before(one, other):
        return order(one) < order(other)
