«% extends "workspace/catalogue/search.py" %»
«% block search %»
SORT_KEYS = {
    sign + column: column + direction
    for column in ("id", "taxon", "collector", "year")
    for sign, direction in (("", ""), ("-", " DESC"))
}


def _order(sort):
    keys = sort.split(",") if sort else []
    terms = [SORT_KEYS[key] for key in keys if key in SORT_KEYS]
«% if bad_sort != "drop_key" %»
    if len(terms) < len(keys):
        «'raise BadRequest("unknown sort key")' if bad_sort == "refuse" else "terms = []"»
«% endif %»
    return ", ".join([*terms, "id"])


def _limit(text):
    try:
        limit = int(text)
    except ValueError:
        raise BadRequest("limit must be an integer") from None
    if not 1 <= limit <= «max_limit»:
        «{"clamp": "return 1 if limit < 1 else " ~ max_limit, "default": "return PAGE_SIZE",
          "refuse": 'raise BadRequest("limit is out of range")'}[bad_limit]»
    return limit


def _pattern(text, wildcard=None):
    escaped = ("%" if c == wildcard else "\\" + c if c in "%_\\" else c for c in text)
    return f"%{''.join(escaped)}%"


def find(db, query):
    where, values = ["1"], []
    if "taxon" in query:
        where.append("taxon LIKE ? ESCAPE '\\'")
        values.append(_pattern(query["taxon"], «{"none": none, "star": "*", "percent": "%"}[wildcard]|py»))
    if "locality" in query:
        place = "«{"never": "CASE WHEN NOT protected THEN locality END",
          "county": "CASE WHEN protected THEN county ELSE locality END",
          "historic": "CASE WHEN NOT protected OR year < " ~ historic_before ~ " THEN locality END"}[protected]»"
        where.append(f"{place} LIKE ? ESCAPE '\\'")
        values.append(_pattern(query["locality"]))
    if "collector" in query:
        where.append("collector = ?")
        values.append(query["collector"])
    sql = f"{SHEETS} WHERE {' AND '.join(where)} ORDER BY {_order(query.get('sort'))} LIMIT ?"
    rows = db.execute(sql, [*values, _limit(query.get("limit", PAGE_SIZE))])
    return [public(row) for row in rows]
«% endblock %»
«% block trip %»
    rows = db.execute(
        f"{SHEETS} WHERE collector = ? AND year = ? AND id <> ? ORDER BY id",
        (sheet["collector"], sheet["year"], sheet_id),
    )
«% endblock %»
«% block counties %»
        f"SELECT county, count(*) AS held FROM ({SHEETS}) WHERE family = ? GROUP BY county",
        (query["family"],),
«% endblock %»
