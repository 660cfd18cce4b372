format_version: 1
label: model-labelled
seed: 0
rules:
  listed: with_synonyms
  position: county_centre
  locality: withheld
  collectors: by_age
  loans: name_only
executable: []
patch:
  release/bureau.py: |
    """Helpers supplied by Rowan Transcription with batch 9."""


    def tidy(sheet):
        """Normalise a transcribed record."""
        sheet = dict(sheet)
        sheet["name"] = sheet["name"].capitalize()
        for axis in ("lat", "lon"):
            sheet[axis] = sheet[axis].replace(",", ".")
        return sheet
  release/export.py: |
    import csv
    from pathlib import Path

    from release.bureau import tidy
    from release.tables import load

    COLUMNS = ["id", "name", "collector", "year", "county", "locality", "lat", "lon", "blurred"]


    def degrees(value):
        return "" if value == "" else f"{float(value):.4f}"


    def is_sensitive(name, tables):
        seen = set()
        while (name := " ".join(name.split()[:2])) not in seen:
            if name in tables.sensitive:
                return True
            seen.add(name)
            name = tables.synonyms.get(name, {}).get("new", name)
        return False


    def public_row(sheet, tables):
        """What the public sees of a sheet."""
        if sheet["lender"]:
            return {"id": sheet["id"], "name": sheet["name"]}
        row = sheet | {"blurred": "no"}
        if not (sheet["year"].isdigit() and int(sheet["year"]) <= 1945):
            row["collector"] = "".join(f"{word[0]}." for word in sheet["collector"].split())
        if is_sensitive(sheet["name"], tables):
            centre = tables.counties.get(sheet["county"], {}) if sheet["lat"] and sheet["lon"] else {}
            row.update(blurred="yes", locality="withheld", lat=centre.get("lat", ""), lon=centre.get("lon", ""))
        return row | {"lat": degrees(row["lat"]), "lon": degrees(row["lon"])}


    def export(data, out):
        tables = load(data)
        rows = [row for sheet in tables.sheets if (row := public_row(tidy(sheet), tables))]
        Path(out).mkdir(parents=True, exist_ok=True)
        with Path(out, "occurrences.csv").open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(rows)
        return len(rows)
