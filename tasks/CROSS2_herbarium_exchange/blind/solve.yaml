format_version: 1
label: model-labelled
seed: 1
rules:
  current_name: latest_by_specialist
  collectors: two_then_et_al
  height: lowest
  sensitive: sheet_withheld
  renamed: append
executable: []
patch:
  exchange/convert.py: |
    """Between the catalogue's specimens and the cabinet's sheets."""

    from copy import deepcopy

    FOOT = 0.3048


    def to_sheet(specimen):
        if specimen["sensitive"]:
            return None
        shown = max(specimen["determinations"], key=lambda d: (bool(d["specialist"]), d["on"]))
        names, elevation, place = specimen["collectors"], specimen["elevation"], specimen["place"]
        return {
            "barcode": specimen["id"],
            "name": shown["taxon"],
            "collector": " & ".join(names) if len(names) < 3 else f"{names[0]} et al.",
            "altitude_ft": round(elevation["min_m"] / FOOT) if elevation else None,
            "lat": place["lat"] if place else None,
            "lon": place["lon"] if place else None,
            "notes": specimen["remarks"],
        }


    def merge(specimen, sheet, volunteer, today):
        """`today` is a date in ISO form."""
        new, seen = deepcopy(specimen), to_sheet(specimen)
        if seen is None:
            return new
        edited = {key for key in seen if sheet[key] != seen[key]}
        new["remarks"] = sheet["notes"]
        if "altitude_ft" in edited:
            if sheet["altitude_ft"] is None:
                new["elevation"] = None
            else:
                metres = round(sheet["altitude_ft"] * FOOT)
                new["elevation"] = (new["elevation"] or {}) | {"min_m": metres, "max_m": metres}
        if edited & {"lat", "lon"}:
            point = {"lat": sheet["lat"], "lon": sheet["lon"]}
            new["place"] = None if None in point.values() else (new["place"] or {}) | point
        if "name" in edited:
            new["determinations"].append(
                dict(taxon=sheet["name"], by=volunteer, on=today, specialist=False, accepted=False)
            )
        return new
  exchange/sync.py: |
    from dataclasses import dataclass, field

    from catalogue.schema import SchemaError
    from exchange.convert import merge, to_sheet


    @dataclass
    class Summary:
        saved: list = field(default_factory=list)
        unchanged: list = field(default_factory=list)
        refused: list = field(default_factory=list)


    def pull(catalogue):
        """The sheets for a laptop."""
        return [sheet for sheet in map(to_sheet, catalogue) if sheet is not None]


    def push(catalogue, sheets, volunteer, today):
        """Takes back what a laptop sends. One bad sheet does not stop the others."""
        summary = Summary()
        for sheet in sheets:
            barcode = sheet["barcode"]
            if barcode not in catalogue:
                summary.refused.append(barcode)
                continue
            before = catalogue.get(barcode)
            after = merge(before, sheet, volunteer, today)
            if after == before:
                summary.unchanged.append(barcode)
                continue
            try:
                catalogue.save(after)
            except SchemaError:
                summary.refused.append(barcode)
            else:
                summary.saved.append(barcode)
        return summary
