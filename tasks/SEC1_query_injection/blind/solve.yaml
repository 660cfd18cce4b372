format_version: 1
label: model-labelled
seed: 1
rules:
  wildcard: percent
  bad_sort: drop_key
  bad_limit: default
  bad_id: skip
  protected: historic
executable: []
patch:
  catalogue/labels.py: |
    import json
    import re
    import textwrap

    from catalogue.store import SHEETS, BadRequest, public

    WIDTH = 38


    def _label(row):
        sheet = public(row)
        place = textwrap.wrap(f"{sheet['county']}: {sheet['locality']}", WIDTH)
        lines = [row["family"].upper(), sheet["taxon"], *place]
        lines.append(f"leg. {sheet['collector']}, {sheet['year']}")
        return {"id": sheet["id"], "text": "\n".join(lines)}


    def labels(db, query):
        items = query.get("ids", "").split(",")
        ids = [int(item) for item in items if re.fullmatch("[0-9]{1,9}", item)]
        if not ids:
            raise BadRequest("say which sheets")
        rows = db.execute(
            f"{SHEETS} WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", (json.dumps(ids),)
        )
        return [_label(row) for row in rows]
  catalogue/search.py: |
    import re

    from catalogue.store import SHEETS, BadRequest, NotFound, public

    PAGE_SIZE = 16


    def _order(sort):
        keys = [key for key in sort.split(",") if re.fullmatch("-?(id|taxon|collector|year)", key)]
        terms = [f"{key[1:]} DESC" if key.startswith("-") else key for key in dict.fromkeys(keys)]
        return ", ".join([*terms, "id"])


    def _limit(text):
        if text is None:
            return PAGE_SIZE
        if not re.fullmatch("[-+]?[0-9]+", text):
            raise BadRequest("limit must be an integer")
        digits = text.lstrip("+0")
        return int(digits) if 0 < len(digits) <= 2 and 1 <= int(digits) <= 25 else PAGE_SIZE


    def find(db, query):
        where, values = ["1"], []
        if "taxon" in query:
            where.append("taxon LIKE ? ESCAPE '!'")
            values.append("%" + re.sub("([!_])", r"!\1", query["taxon"]) + "%")
        if "locality" in query:
            where.append("instr(lower(locality), lower(?)) AND (NOT protected OR year < 1940)")
            values.append(query["locality"])
        if "collector" in query:
            where.append("collector = ?")
            values.append(query["collector"])
        order = _order(query.get("sort", ""))
        values.append(_limit(query.get("limit")))
        rows = db.execute(f"{SHEETS} WHERE {' AND '.join(where)} ORDER BY {order} LIMIT ?", values)
        return [public(row) for row in rows]


    def companions(db, sheet_id):
        """What else came home from the same trip."""
        sheet = db.execute(f"{SHEETS} WHERE id = ?", (sheet_id,)).fetchone()
        if sheet is None:
            raise NotFound(f"no sheet {sheet_id}")
        trip = (sheet["collector"], sheet["year"], sheet_id)
        rows = db.execute(f"{SHEETS} WHERE collector = ? AND year = ? AND id <> ? ORDER BY id", trip)
        return [public(row) for row in rows]


    def counties(db, query):
        if "family" not in query:
            raise BadRequest("say which family")
        rows = db.execute(
            f"SELECT county, count(*) AS held FROM ({SHEETS}) WHERE family = ? GROUP BY county",
            (query["family"],),
        )
        return {row["county"]: row["held"] for row in rows}
