«% extends "workspace/watch/triage.py" %»
«% block imports %»«"calendar, " if clock == "open_days" else ""»severity, versions«% endblock %»
«% block triage %»
DAYS = «days|json»


def _flaws(advisories):
    flaws = []
    for advisory in (a for a in advisories if not a.withdrawn):
        linked = [f for f in flaws if any(a.id in advisory.aliases or advisory.id in a.aliases for a in f)]
        flaws = [f for f in flaws if f not in linked] + [sum(linked, [advisory])]
    return flaws


def _hits(flaw, package, version):
    return any(advisory.hits(package, version) for advisory in flaw)


def _upgrade(flaw, flaws, package, version, releases):
    offered = [r["version"] for r in releases.get(package, []) if not r.get("yanked")]
    usable = [v for v in offered if "-" not in v and versions.is_before(version, v)]
    fixes = sorted((v for v in usable if not _hits(flaw, package, v)), key=versions.rank)
«% if upgrade == "nearest_clean" %»
    fixes = [v for v in fixes if not any(_hits(f, package, v) for f in flaws)] or fixes
«% elif upgrade == "newest_in_major" %»
    fixes = [v for v in reversed(fixes) if v.split(".")[0] == version.split(".")[0]] or fixes
«% endif %»
    return fixes[0] if fixes else None


def _is_waived(flaw, kiosk, package, version, waivers, today):
    return any(
        w.kiosk in ("*", kiosk.name) and w.package == package and today <= w.until
        and w.advisory in [a.id for a in flaw]«{"until_day": "", "pinned_version": " and w.version == version",
          "until_modified": " and all(a.modified <= w.granted for a in flaw)"}[waivers]»
        for w in waivers
    )


def _due(flaw, kiosk, band):
    start = min(advisory.published for advisory in flaw)
«% if clock == "open_days" %»
    days = calendar.staffed_days(start + timedelta(days=1))
    return [next(days) for _ in range(DAYS[band])][-1]
«% else %»
    return «"max(start, kiosk.deployed)" if clock == "from_deployed" else "start"» + timedelta(days=DAYS[band])
«% endif %»


def triage(kiosk, advisories, releases, waivers, today):
    """`releases` is the content of releases.json."""
    flaws, running, findings = _flaws(advisories), kiosk.reachable(kiosk.runtime), []
    for pin in running | kiosk.reachable(kiosk.tooling):
        package, version = split(pin)
        for flaw in flaws:
            if not _hits(flaw, package, version) or _is_waived(flaw, kiosk, package, version, waivers, today):
                continue
            name = min(flaw, key=lambda a: («"a.published" if naming == "earliest" else 'a.source != "' ~ naming ~ '"'», a.id)).id
            scored = max(flaw, key=lambda a: «{"highest": "a.score", "maker": '(a.source == "maker", a.score)', "latest": "(a.modified, a.score)"}[score]»)
            band = severity.band(scored.score)
            if pin not in running«' and not any("build-time" in a.tags for a in flaw)' if tooling == "unless_build" else ""»:
                «"band = severity.BANDS[max(severity.BANDS.index(band) - 1, 0)]" if tooling == "one_lower" else "continue"»
            upgrade = _upgrade(flaw, flaws, package, version, releases)
            findings.append(Finding(name, package, version, band, upgrade, _due(flaw, kiosk, band)))
    return sorted(findings, key=lambda f: (f.due, f.id, f.package, versions.rank(f.version)))
«% endblock %»
