from dataclasses import dataclass
from datetime import date, timedelta

from watch import «% block imports %»severity«% endblock %»

from watch.kiosks import split


@dataclass(frozen=True)
class Finding:
    id: str
    package: str
    version: str
    severity: str
    upgrade: str | None
    due: date


«% block triage %»
def _upgrade(advisory, package):
    fixes = [span.fixed for span in advisory.affects if span.package == package and span.fixed]
    return fixes[0] if fixes else None


def triage(kiosk, advisories, releases, waivers, today):
    """`releases` is the content of releases.json."""
    waived = {waiver.advisory for waiver in waivers}
    findings = []
    for pin in sorted(kiosk.reachable(kiosk.runtime + kiosk.tooling)):
        package, version = split(pin)
        for advisory in advisories:
            if advisory.id in waived or not advisory.hits(package, version):
                continue
            band, upgrade = severity.band(advisory.score), _upgrade(advisory, package)
            due = today + timedelta(days=14)
            findings.append(Finding(advisory.id, package, version, band, upgrade, due))
    return findings
«% endblock %»
