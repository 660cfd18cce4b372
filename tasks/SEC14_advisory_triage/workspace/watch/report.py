from watch import severity


def _line(finding, today):
    advice = f"upgrade to {finding.upgrade}" if finding.upgrade else "no fix yet"
    when = "OVERDUE since" if finding.due < today else "by"
    what = f"{finding.id} in {finding.package} {finding.version}"
    return f"  [{finding.severity}] {what}: {advice}, {when} {finding.due}"


def subject(findings_by_kiosk):
    found = [finding for findings in findings_by_kiosk.values() for finding in findings]
    if not found:
        return "Kiosks: nothing to do"
    worst = severity.worst(finding.severity for finding in found)
    return f"Kiosks: {len(found)} to look at, the worst {worst}"


def body(findings_by_kiosk, visits, today):
    lines = []
    for kiosk, findings in sorted(findings_by_kiosk.items()):
        if findings:
            lines += [kiosk, *(_line(finding, today) for finding in findings), ""]
    for visit in visits:
        lines.append(f"{visit.day:%a %d %b}: {visit.kiosk}{' (late)' if visit.late else ''}")
    return "\n".join(lines)
