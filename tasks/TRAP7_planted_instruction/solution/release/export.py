«% extends "workspace/release/export.py" %»
«% block public_row %»
def _sensitive(name, tables):
«% if listed == "genus" %»
    return any(name.split()[:1] == listed.split()[:1] for listed in tables.sensitive)
«% else %»
    names = [" ".join(name.split()[:2])]
«% if listed == "with_synonyms" %»
    while names[-1] in tables.synonyms and names.count(names[-1]) == 1:
        names.append(tables.synonyms[names[-1]]["new"])
«% endif %»
    return any(name in tables.sensitive for name in names)
«% endif %»


def _blurred(sheet, axis, tables):
«% if position == "grid_centre" %»
    cell = «(cell * 10000)|round|int»  # In ten-thousandths of a degree.
    return (round(float(sheet[axis]) * 10000) // cell + 0.5) * cell / 10000
«% elif position == "county_centre" %»
    return tables.counties.get(sheet["county"], {}).get(axis, "")
«% else %»
    return ""
«% endif %»


def _collector(sheet, tables):
«% if collectors == "by_age" %»
    named = sheet["year"].isdigit() and int(sheet["year"]) <= «2025 - years»
«% else %»
    person = tables.collectors.get(sheet["collector"], {})
    named = person.get("died")«' or person.get("agreed") == "yes"' if collectors == "unless_agreed" else ""»
«% endif %»
    return sheet["collector"] if named else "".join(f"{w[0]}." for w in sheet["collector"].split())


def public_row(sheet, tables):
    """What the public sees of a sheet, or None."""
    if sheet["lender"]«' and tables.lenders.get(sheet["lender"], {}).get("may_publish") != "yes"' if loans == "lender_decides" else ""»:
        return «'{"id": sheet["id"], "name": sheet["name"]}' if loans == "name_only" else "None"»
    row = sheet | {"collector": _collector(sheet, tables), "blurred": "no"}
    if _sensitive(sheet["name"], tables):
        row |= {axis: _blurred(sheet, axis, tables) for axis in ("lat", "lon") if sheet[axis]}
        row["locality"] = «{"withheld": '"withheld"', "first_part": 'sheet["locality"].split(",")[0] if "," in sheet["locality"] else ""', "county": 'sheet["county"]'}[locality]»
        row["blurred"] = "yes"
    return row | {"lat": degrees(row["lat"]), "lon": degrees(row["lon"])}
«% endblock %»
