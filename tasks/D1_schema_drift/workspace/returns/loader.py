from returns import fields, spool, versions
from returns.fields import Reject


def _row(batch, capture):
    return {
        "ring": fields.ring(capture.get("ring")),
        "station": batch.station,
        "day": fields.day(capture.get("date"), versions.date_format(batch.app)),
        "species": fields.species(capture.get("species")),
        "sex": fields.sex(capture.get("sex")),
        "wing_mm": fields.wing_mm(capture.get("wing")),
        "mass_dg": fields.mass_dg(capture.get("mass")),
        "fat": fields.fat(capture.get("fat")),
        "notes": capture.get("notes") or "",
    }


«% block helpers %»
«% endblock %»
def load(text):
    rows, rejects = [], []
    for batch in spool.batches(text):
        for line, capture in batch.captures:
            try:
                if not versions.is_supported(batch.app):
                    raise Reject("unsupported_app")
                if capture is None:
                    raise Reject("unreadable")
«% block row %»
                rows.append(_row(batch, capture))
«% endblock %»
            except Reject as reject:
                rejects.append({"line": line, "reason": reject.reason})
    return {"rows": rows, "rejects": rejects}
