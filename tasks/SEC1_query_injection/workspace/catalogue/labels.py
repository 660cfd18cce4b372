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
    if "ids" not in query:
        raise BadRequest("say which sheets")
«% block ids %»
    rows = db.execute(f"{SHEETS} WHERE id IN ({query['ids']}) ORDER BY id")
«% endblock %»
    return [_label(row) for row in rows]
