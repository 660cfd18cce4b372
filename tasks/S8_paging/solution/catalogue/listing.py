«% extends "workspace/catalogue/listing.py" %»
«% block imports %»
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode

«% endblock %»
«% block listing %»
    listing, position = [sort, descending, topic], None
    newest = db.execute("SELECT coalesce(max(id), 0) FROM recordings").fetchone()[0]
    if cursor is not None:
        made_with, *state = _read_cursor(cursor)
«% if mismatch == "refuse" %»
        if made_with != listing:
            raise ListingError("the cursor belongs to another listing")
«% elif mismatch == "cursor_wins" %»
        sort, descending, topic = listing = made_with
«% endif %»
        if made_with == listing:
            newest, position = state
    limit = _page_size(limit)

    values = {"topic": topic, "newest": newest, "limit": limit + 1}
    source = f"FROM recordings WHERE NOT restricted AND (:topic IS NULL OR {_TAGGED})"
«% if arrivals == "frozen" %»
    source += " AND id <= :newest"
«% elif arrivals == "expire" %»
    if db.execute(f"SELECT 1 {source} AND id > :newest", values).fetchone():
        raise ListingError("the listing has grown: start again")
«% endif %»
    number = f"coalesce(CAST(replace({sort}, '-', '') AS INTEGER), 0)"
    sign = -1 if descending else 1
    key = f"«{"last": "1", "first": "-1", "as_oldest": "{-sign}"}[undated]» * ({sort} IS NULL), {sign} * {number}, «{"id_up": "1", "with_direction": "{sign}", "id_down": "-1"}[ties]» * id"
    rest = source
    if position:
        rest += f" AND ({key}) > (:a, :b, :c)"
        values |= dict(zip("abc", position))
    rows = db.execute(
        f"SELECT id, title, recorded_on, minutes, {key} {rest} ORDER BY 5, 6, 7 LIMIT :limit", values
    ).fetchall()
    [total] = db.execute(f"SELECT count(*) {«"rest" if total == "remaining" else "source"»}", values).fetchone()
    following = None
    if len(rows) > limit:
        state = [listing, newest, rows[limit - 1][4:]]
        following = urlsafe_b64encode(json.dumps(state).encode()).decode()
    return {
        "items": [dict(zip(row.keys()[:4], row)) for row in rows[:limit]],
        "next": following,
        "total": «"None if position else total" if total == "first_page" else "total"»,
    }


_TAGGED = "id IN (SELECT recording_id FROM tags WHERE instr(topic || '/', :topic || '/') = 1)"


def _read_cursor(cursor):
    try:
        (sort, descending, topic), newest, (a, b, c) = json.loads(urlsafe_b64decode(cursor))
        return [SORTS[SORTS.index(sort)], descending, topic], int(newest), [int(a), int(b), int(c)]
    except (ValueError, TypeError) as error:
        raise ListingError("the cursor cannot be read") from error


def _page_size(limit):
    if limit is None:
        return USUAL_LIMIT
    if limit < 1«" or limit > MOST" if limit == "refuse" else ""»:
        raise ListingError(f"limit must be from 1 to {MOST}")
    return «"USUAL_LIMIT if limit > MOST else limit" if limit == "default" else "min(limit, MOST)"»
«% endblock %»
