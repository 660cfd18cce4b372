from dataclasses import dataclass

«% block imports %»
LONGEST_PATH = 8
«% endblock %»


@dataclass(frozen=True)
class Verdict:
    ok: bool
    path: list
    warnings: list


«% block validate %»
def _is_revoked(certificate, trust):
    for revocations in trust.lists:
        if revocations.issuer == certificate.issuer:
            return any(entry.serial == certificate.serial for entry in revocations.entries)
    return False


def validate(leaf, pool, trust, weighed_on, today):
    """Whether the weighbridge's certificate leads to an anchor."""
    by_subject = {certificate.subject: certificate for certificate in pool}
    anchors = {anchor.subject: anchor for anchor in trust.anchors}
    path = [leaf]
    while path[-1].issuer not in anchors:
        parent = by_subject.get(path[-1].issuer)
        if parent is None or len(path) == LONGEST_PATH or not path[-1].is_signed_by(parent.key):
            return Verdict(False, [], [])
        path.append(parent)
    path.append(anchors[path[-1].issuer])
    if _is_revoked(leaf, trust):
        return Verdict(False, [], [])
    return Verdict(True, [certificate.serial for certificate in path], [])
«% endblock %»
