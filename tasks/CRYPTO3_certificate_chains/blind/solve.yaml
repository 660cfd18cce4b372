format_version: 1
label: model-labelled
seed: 0
rules:
  validity: at_issue
  depth: rollover_free
  revocation: always
  stale_list: warn
  regions: nested
  extensions: critical
  preference: anchor_order
executable: []
patch:
  metrology/chain.py: |
    from dataclasses import dataclass

    from metrology.extensions import KNOWN

    MALFORMED = (AttributeError, KeyError, TypeError, ValueError)


    @dataclass(frozen=True)
    class Verdict:
        ok: bool
        path: list
        warnings: list


    def _understood(certificate):
        return all(e["name"] in KNOWN or not e.get("critical") for e in certificate.extensions)


    def _covers(parent, child):
        return all(any(own == "*" or f"{r}/".startswith(f"{own}/") for own in parent.regions) for r in child.regions)


    def _link(path, parent, trust, today):
        """The link's warnings, or None if it fails."""
        child = path[-1]
        try:
            if not (
                parent.authority
                and child.issuer == parent.subject
                and parent not in path
                and parent.first_day <= child.first_day <= parent.last_day
                and (parent.depth is None or sum(c.subject != c.issuer for c in path[1:]) <= parent.depth)
                and _understood(parent)
                and _covers(parent, child)
                and child.is_signed_by(parent.key)
            ):
                return None
        except MALFORMED:
            return None
        lists = [each for each in trust.lists if each.issuer == parent.subject and each.is_signed_by(parent.key)]
        latest = max(lists, key=lambda each: each.number, default=None)
        if latest is None or any(entry.serial == child.serial for entry in latest.entries):
            return None
        return {f"stale:{latest.issuer}"} if today > latest.next_due else set()


    def validate(leaf, pool, trust, weighed_on, today):
        """Whether the weighbridge's certificate leads to an anchor."""
        try:
            sound = not leaf.authority and leaf.first_day <= weighed_on <= leaf.last_day and _understood(leaf)
        except MALFORMED:
            sound = False
        todo, found = [([leaf], set())] if sound else [], []
        while todo:
            path, warnings = todo.pop()
            for rank, anchor in enumerate(trust.anchors):
                if (more := _link(path, anchor, trust, today)) is not None:
                    found.append((rank, len(path), [c.serial for c in (*path, anchor)], sorted(warnings | more)))
            for parent in pool:
                if (more := _link(path, parent, trust, today)) is not None:
                    todo.append(([*path, parent], warnings | more))
        return Verdict(True, *min(found)[2:]) if found else Verdict(False, [], [])
