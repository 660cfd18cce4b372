«% extends "workspace/exchange/convert.py" %»
«% block convert %»
from copy import deepcopy

FOOT = 0.3048


def _shown(specimen):
«% if current_name == "flagged" %»
    return min(specimen["determinations"], key=lambda d: (not d["accepted"], d["on"]))
«% else %»
    return max(specimen["determinations"], key=lambda d: «'d["on"]' if current_name == "latest" else '(d["specialist"], d["on"])'»)
«% endif %»


def _collector(names):
«% if collectors == "all" %»
    return "; ".join(names)
«% else %»
    return " & ".join(names) if len(names) <= «1 if collectors == "first_et_al" else 2» else f"{names[0]} et al."
«% endif %»


def _feet(elevation):
    if elevation is None:
        return None
    low, high = elevation["min_m"], elevation["max_m"]
    return «{"midpoint": "round((low + high) / 2 / FOOT)", "lowest": "round(low / FOOT)", "points_only": "round(low / FOOT) if low == high else None"}[height]»


def to_sheet(specimen):
    place = specimen["place"]
    lat, lon = (place["lat"], place["lon"]) if place else (None, None)
    if specimen["sensitive"]«" and place" if sensitive == "coarsened" else ""»:
        «{"withheld": "lat = lon = None", "coarsened": "lat, lon = int(lat * 10) / 10, int(lon * 10) / 10", "sheet_withheld": "return None"}[sensitive]»
    return {
        "barcode": specimen["id"],
        "name": _shown(specimen)["taxon"],
        "collector": _collector(specimen["collectors"]),
        "altitude_ft": _feet(specimen["elevation"]),
        "lat": lat,
        "lon": lon,
        "notes": specimen["remarks"],
    }


def merge(specimen, sheet, volunteer, today):
    merged = deepcopy(specimen)
    edited = {key for key, value in (to_sheet(specimen) or {}).items() if sheet[key] != value}
    if "notes" in edited:
        merged["remarks"] = sheet["notes"]
    if "altitude_ft" in edited:
        if sheet["altitude_ft"] is None:
            merged["elevation"] = None
        else:
            metres = round(sheet["altitude_ft"] * FOOT)
            merged["elevation"] = (merged["elevation"] or {}) | {"min_m": metres, "max_m": metres}
    if edited & {"lat", "lon"} and not specimen["sensitive"]:
        point = {"lat": sheet["lat"], "lon": sheet["lon"]}
        merged["place"] = None if None in point.values() else (merged["place"] or {}) | point
    if "name" in edited:
«% if renamed == "overwrite" %»
        _shown(merged)["taxon"] = sheet["name"]
«% elif renamed == "append" %»
        merged["determinations"].append(
            dict(taxon=sheet["name"], by=volunteer, on=today, specialist=False, accepted=False)
        )
«% else %»
        merged.setdefault("suggestions", []).append({"taxon": sheet["name"], "by": volunteer})
«% endif %»
    return merged
«% endblock %»
