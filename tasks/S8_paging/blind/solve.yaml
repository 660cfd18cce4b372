format_version: 1
label: model-labelled
seed: 1
rules:
  undated: as_oldest
  ties: id_up
  limit: default
  mismatch: cursor_wins
  arrivals: expire
  total: first_page
executable: []
patch:
  catalogue/listing.py: |
    import base64
    import json

    USUAL_LIMIT = 15
    MOST = 25
    SORTS = ("recorded_on", "minutes")


    class ListingError(Exception):
        pass


    def _read(cursor):
        try:
            fields = json.loads(base64.urlsafe_b64decode(cursor))
        except (ValueError, TypeError):
            fields = None
        match fields:
            case ["recorded_on", bool(), str() | None, int(), str() | None, int()]:
                return fields
            case ["minutes", bool(), str() | None, int(), int() | None, int()]:
                return fields
        raise ListingError("the cursor cannot be read")


    def list_recordings(db, sort="recorded_on", descending=False, topic=None, limit=None, cursor=None):
        if limit is not None and limit < 1:
            raise ListingError("limit must be at least 1")
        if limit is None or limit > MOST:
            limit = USUAL_LIMIT
        value = last = total = None
        if cursor is None:
            [top] = db.execute("SELECT coalesce(max(id), 0) FROM recordings").fetchone()
        else:
            sort, descending, topic, top, value, last = _read(cursor)
        if sort not in SORTS:
            raise ListingError(f"cannot sort by {sort}")
        values = {"topic": topic, "top": top, "value": value, "last": last, "limit": limit + 1}
        source = "recordings WHERE NOT restricted"
        if topic:
            source += " AND id IN (SELECT recording_id FROM tags WHERE instr(topic || '/', :topic || '/') = 1)"
        if cursor is None:
            [total] = db.execute(f"SELECT count(*) FROM {source}", values).fetchone()
        elif db.execute(f"SELECT 1 FROM {source} AND id > :top", values).fetchone():
            raise ListingError("recordings were added: start again")
        else:
            high, low = (":value", sort) if descending else (sort, ":value")
            source += f" AND ({high} > {low} OR {high} IS NOT NULL AND {low} IS NULL OR {sort} IS :value AND id > :last)"
        rows = db.execute(
            f"SELECT id, title, recorded_on, minutes FROM {source} "
            f"ORDER BY {sort} {'DESC' if descending else 'ASC'}, id LIMIT :limit",
            values,
        ).fetchall()
        items, following = [dict(row) for row in rows[:limit]], None
        if len(rows) > limit:
            position = [sort, bool(descending), topic, top, items[-1][sort], items[-1]["id"]]
            following = base64.urlsafe_b64encode(json.dumps(position).encode()).decode()
        return {"items": items, "next": following, "total": total}
