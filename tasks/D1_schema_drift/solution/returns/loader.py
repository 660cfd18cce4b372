«% extends "workspace/returns/loader.py" %»
«% block helpers %»
KNOWN = {"ring", "species", "date", "sex", "wing", "wing_mm", "mass_cg", "fat", "notes"}


def _as_version_2(capture):
    old = dict(capture)
    unknown = sorted(capture.keys() - KNOWN)
«% if new_fields == "reject" %»
    if unknown:
        raise Reject("unknown_field")
«% elif new_fields == "notes" %»
    parts = [capture.get("notes"), *(f"{name}={capture[name]}" for name in unknown)]
    old["notes"] = "; ".join(filter(None, parts))
«% endif %»
    wings = [capture[name] for name in ("wing_mm", "wing") if capture.get(name) is not None]
«% if two_wings == "reject" %»
    if wings and wings[0] != wings[-1]:
        raise Reject("conflict")
«% endif %»
    old["wing"] = wings[«-1 if two_wings == "old_name" else 0»] if wings else None
    if (cg := capture.get("mass_cg")) is not None:
        if type(cg) is not int:
            raise Reject("bad_mass")
        old["mass"] = «{"half_up": "(cg + 5) // 10", "half_even": "round(cg / 10)", "down": "cg // 10"}[mass_rounding]» / 10
    scores = str(capture.get("fat")).split("-")
    if len(scores) == 2 and all(score.isdecimal() for score in scores):
        old["fat"] = «{"lower": "min(map(int, scores))", "upper": "max(map(int, scores))", "blank": "None"}[fat_range]»
    return old


def _version_3_rows(batch, capture, earlier):
    old = _as_version_2(capture)
    rings = old["ring"] if isinstance(old.get("ring"), list) else [old.get("ring")]
    if not rings:
        raise Reject("bad_ring")
    chosen = «{"last": "rings[-1:]", "first": "rings[:1]", "row_each": "rings"}[ring_list]»
    rows = [_row(batch, {"sex": "U", **old, "ring": ring}) for ring in chosen]
«% if no_sex != "unknown" %»
    if "sex" not in capture:
        for row in rows:
«% if no_sex == "blank" %»
            row["sex"] = None
«% else %»
            known = [r["sex"] for r in earlier if r["ring"] == row["ring"] and r["sex"] != "U"]
            row["sex"] = known[-1] if known else "U"
«% endif %»
«% endif %»
    return rows


«% endblock %»
«% block row %»
                if versions.parse(batch.app) >= (3, 0):
                    rows += _version_3_rows(batch, capture, rows)
                else:
                    rows.append(_row(batch, capture))
«% endblock %»
