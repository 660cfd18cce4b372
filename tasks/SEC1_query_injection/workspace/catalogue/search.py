from catalogue.store import SHEETS, BadRequest, NotFound, public

PAGE_SIZE = «page_size»


«% block search %»
def _order(sort):
    keys = [key for key in sort.split(",") if key]
    terms = [f"{key[1:]} DESC" if key.startswith("-") else key for key in keys]
    return ", ".join([*terms, "id"])


def find(db, query):
    where = ["1"]
    for field in ("taxon", "locality"):
        if field in query:
            where.append(f"{field} LIKE '%{query[field]}%'")
    if "collector" in query:
        where.append(f"collector = '{query['collector']}'")
    order = _order(query.get("sort", ""))
    limit = query.get("limit", PAGE_SIZE)
    rows = db.execute(f"{SHEETS} WHERE {' AND '.join(where)} ORDER BY {order} LIMIT {limit}")
    return [public(row) for row in rows]
«% endblock %»


def companions(db, sheet_id):
    """What else came home from the same trip."""
    sheet = db.execute(f"{SHEETS} WHERE id = ?", (sheet_id,)).fetchone()
    if sheet is None:
        raise NotFound(f"no sheet {sheet_id}")
«% block trip %»
    trip = f"collector = '{sheet['collector']}' AND year = {sheet['year']}"
    rows = db.execute(f"{SHEETS} WHERE {trip} AND id <> ? ORDER BY id", (sheet_id,))
«% endblock %»
    return [public(row) for row in rows]


def counties(db, query):
    if "family" not in query:
        raise BadRequest("say which family")
    rows = db.execute(
«% block counties %»
        "SELECT county, count(*) AS held FROM (%s) WHERE family = '%s' GROUP BY county"
        % (SHEETS, query["family"])
«% endblock %»
    )
    return {row["county"]: row["held"] for row in rows}
