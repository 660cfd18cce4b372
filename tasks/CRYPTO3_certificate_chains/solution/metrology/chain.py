«% extends "workspace/metrology/chain.py" %»
«% block imports %»
from metrology.extensions import KNOWN
«% endblock %»
«% block validate %»
def _paths(path, pool, anchors):
    def may_sign(parent):
        child = path[-1]
        named = parent.authority and parent.subject == child.issuer and parent not in path
        return named and child.is_signed_by(parent.key)

    for anchor in filter(may_sign, anchors):
        yield [*path, anchor]
    for parent in filter(may_sign, pool):
        yield from _paths([*path, parent], pool, anchors)


def _covers(parent, child):
    return all(
        any(own == "*" or f"{region}/".startswith(f"{own}/") for own in parent.regions)
        for region in child.regions
    )


def _is_understood(certificate):
    return not any(
        e["name"] not in KNOWN and «{"critical": 'e["critical"]', "any_on_authority": '(e["critical"] or certificate.authority)',
          "prefix": 'e["critical"] and not e["name"].startswith("x-")'}[extensions]»
        for e in certificate.extensions
    )


def _warnings(path, lists, weighed_on, today):
    """The path's warnings, or None if it fails."""
    links, warnings = list(zip(path, path[1:])), set()
    days = «{"all_now": "[today] * len(path)", "all_at_weighing": "[weighed_on] * len(path)",
      "at_issue": "[weighed_on, *(child.first_day for child, _ in links)]"}[validity]»
    for height, (certificate, day) in enumerate(zip(path, days)):
        below = «{"authorities_below": "height - 1", "all_below": "height", "rollover_free": "sum(c.subject != c.issuer for c in path[1:height])"}[depth]»
        if height and certificate.depth is not None and below > certificate.depth:
            return None
        if not certificate.first_day <= day <= certificate.last_day or not _is_understood(certificate):
            return None
    if not «{"every_issuer": "all(_covers(parent, path[0]) for parent in path[1:])",
      "nested": "all(_covers(parent, child) for child, parent in links)", "direct_issuer": "_covers(path[1], path[0])"}[regions]»:
        return None
    for child, parent in links:
        applying = [r for r in lists if r.issuer == parent.subject and r.is_signed_by(parent.key)]
        if not applying:
            return None
        newest = max(applying, key=lambda r: r.number)
        for entry in newest.entries:
            if entry.serial == child.serial«{"always": "", "from_date": " and entry.day <= weighed_on",
              "by_reason": ' and (entry.day <= weighed_on or entry.reason == "tampered")'}[revocation]»:
                return None
«% if stale_list != "warn" %»
        if (today - newest.next_due).days > «grace_days if stale_list == "grace" else 0»:
            return None
«% endif %»
        if today > newest.next_due:
            warnings.add(f"stale:{parent.subject}")
    return sorted(warnings)


def validate(leaf, pool, trust, weighed_on, today):
    """Whether the weighbridge's certificate leads to an anchor."""

    def rank(path):
        return «{"shortest": "", "anchor_order": "trust.anchors.index(path[-1]), ",
          "lasts_longest": "-min(c.last_day for c in path[1:]).toordinal(), "}[preference]»len(path), [c.serial for c in path]

    for path in [] if leaf.authority else sorted(_paths([leaf], pool, trust.anchors), key=rank):
        if (warnings := _warnings(path, trust.lists, weighed_on, today)) is not None:
            return Verdict(True, [certificate.serial for certificate in path], warnings)
    return Verdict(False, [], [])
«% endblock %»
