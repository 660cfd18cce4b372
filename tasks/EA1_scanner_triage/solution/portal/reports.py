«% extends "workspace/portal/reports.py" %»
«% block search %»
    if sort not in ("ring", "species", "found_on"):
        «{"refuse": 'raise BadRequest("We cannot sort by that.")', "by_ring": 'sort = "ring"', "newest_first": 'sort = "found_on DESC"'}[unknown_sort]»
    query = f"SELECT * FROM report WHERE finder = ? ORDER BY {sort}, id"
    return [dict(row) for row in db.execute(query, [finder])]
«% endblock %»
