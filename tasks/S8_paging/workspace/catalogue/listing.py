«% block imports %»
«% endblock %»
USUAL_LIMIT = «usual»
MOST = «most»
SORTS = ("recorded_on", "minutes")


class ListingError(Exception):
    pass


def list_recordings(db, sort="recorded_on", descending=False, topic=None, limit=None, cursor=None):
    if sort not in SORTS:
        raise ListingError(f"cannot sort by {sort}")
«% block listing %»
    limit = limit or USUAL_LIMIT
    offset = int(cursor or 0)
    source = "recordings WHERE NOT restricted"
    if topic:
        source = (
            "recordings JOIN tags ON recording_id = id "
            "WHERE NOT restricted AND topic LIKE :topic || '%'"
        )
    rows = db.execute(
        f"SELECT id, title, recorded_on, minutes FROM {source} "
        f"ORDER BY {sort} {'DESC' if descending else 'ASC'} LIMIT :limit OFFSET :offset",
        {"topic": topic, "limit": limit, "offset": offset},
    ).fetchall()
    [total] = db.execute("SELECT count(*) FROM recordings").fetchone()
    return {
        "items": [dict(row) for row in rows],
        "next": str(offset + limit) if len(rows) == limit else None,
        "total": total,
    }
«% endblock %»
