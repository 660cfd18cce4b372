«% extends "workspace/catalogue/labels.py" %»
«% block ids %»
    ids = []
    for item in query["ids"].split(","):
        if not (item.isascii() and item.isdigit() and len(item) <= 9):
            «{"refuse": 'raise BadRequest("invalid id")', "skip": "continue", "stop": "break"}[bad_id]»
        ids.append(int(item))
    if not ids:
        raise BadRequest("no valid id")
    rows = db.execute(f"{SHEETS} WHERE id IN ({','.join('?' * len(ids))}) ORDER BY id", ids)
«% endblock %»
