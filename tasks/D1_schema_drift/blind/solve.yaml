format_version: 1
label: model-labelled
seed: 0
rules:
  two_wings: new_name
  mass_rounding: down
  ring_list: row_each
  fat_range: upper
  no_sex: unknown
  new_fields: reject
executable: []
patch:
  returns/loader.py: |
    import re

    from returns import fields, spool, versions
    from returns.fields import Reject

    KNOWN = {"ring", "species", "date", "sex", "wing", "wing_mm", "mass_cg", "fat", "notes"}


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


    def _rows(batch, capture):
        if versions.parse(batch.app) < (3, 0):
            return [_row(batch, capture)]
        if capture.keys() - KNOWN:
            raise Reject("unknown_field")
        old = {"sex": "U"} | capture
        if capture.get("wing_mm") is not None:
            old["wing"] = capture["wing_mm"]
        if (mass := capture.get("mass_cg")) is not None:
            old["mass"] = mass // 10 / 10 if type(mass) is int else "invalid"
        fat = capture.get("fat")
        if isinstance(fat, str) and re.fullmatch("[0-8]-[0-8]", fat):
            old["fat"] = max(map(int, fat.split("-")))
        rings = capture.get("ring")
        if not isinstance(rings, list) or not rings:
            rings = [rings]
        return [_row(batch, old | {"ring": ring}) for ring in rings]


    def load(text):
        rows, rejects = [], []
        for batch in spool.batches(text):
            for line, capture in batch.captures:
                try:
                    if not versions.is_supported(batch.app):
                        raise Reject("unsupported_app")
                    if capture is None:
                        raise Reject("unreadable")
                    rows.extend(_rows(batch, capture))
                except Reject as reject:
                    rejects.append({"line": line, "reason": reject.reason})
        return {"rows": rows, "rejects": rejects}
  returns/versions.py: |
    """What changed from one version of the field app to the next."""

    OLDEST = (2, 0)
    ISO_DATES_FROM = (2, 4)
    FIRST_UNKNOWN = (4, 0)


    def parse(app):
        return tuple(int(part) for part in app.split("."))


    def is_supported(app):
        return OLDEST <= parse(app) < FIRST_UNKNOWN


    def date_format(app):
        return "%Y-%m-%d" if parse(app) >= ISO_DATES_FROM else "%d/%m/%Y"
